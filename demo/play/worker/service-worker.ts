// Serves one build of the page and its game, whole, from the cache.
import { clientsClaim } from 'workbox-core';
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. Each file has its checksum, so a half-finished upload installs nothing. */
declare const FILES: PrecacheEntry[];
declare const WEIGHTS: string[];

/** Two copies of the site may share a host. */
const cacheName = `game-2048-weights-${self.registration.scope}`;
const weights = WEIGHTS.map((file) => new URL(file, self.location.href).href);
const withoutQuery = (url: string) => url.split('?')[0];

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });

// What the AI has learned is ten times the rest, so it is kept only once it has been used.
registerRoute(
  ({ url }) => weights.includes(withoutQuery(url.href)),
  new CacheFirst({
    cacheName,
    plugins: [{ cacheKeyWillBeUsed: async ({ request }) => withoutQuery(request.url) }],
  }),
);

async function dropOldWeights(): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const request of await cache.keys()) if (!weights.includes(request.url)) await cache.delete(request);
}

self.addEventListener('activate', (event) => event.waitUntil(dropOldWeights()));
self.addEventListener('message', ({ data }) => data?.type === 'SKIP_WAITING' && self.skipWaiting());
clientsClaim();
