// Loads parts for the one-script build. A part is a plain script that leaves a factory under a
// symbol, so it can come by import() or, where CORS or file:// forbids that, by a script element.
import type { Part, PartName } from '../parts.js';

/** What the main script lends to a part. */
export interface PartHost {
  url: string;
  factory: Factory;
  /** Marks a URL of our own as trusted, where the page requires Trusted Types. */
  trust(url: string): string;
}
type Factory = (host: PartHost) => unknown;

interface Policy {
  createScriptURL(url: string): string;
}
declare const trustedTypes: { createPolicy(name: string, policy: Policy): Policy };
/** The build fills in a hash of all parts, so that a cached script never meets a newer part. */
declare const PARTS_HASH: string;

const script = document.currentScript as HTMLScriptElement | null;
const loaded: Partial<Record<PartName, Promise<unknown>>> = {};
let failures = 0;
let policy: Policy | undefined;

function trust(url: string): string {
  try {
    return (policy ??= trustedTypes.createPolicy('game-2048', {
      createScriptURL: (own) => own,
    })).createScriptURL(url);
  } catch {
    return url;
  }
}

const addScript = (url: string): Promise<unknown> =>
  new Promise((resolve) => {
    const element = document.createElement('script');
    element.onload = element.onerror = () => resolve(element.remove());
    element.nonce = script!.nonce;
    element.src = trust(url);
    document.head.append(element);
  });

async function fetchPart(name: PartName): Promise<unknown> {
  const file = `game-2048.${name}.${PARTS_HASH}.js`;
  // Browsers remember a failed import, so a retry needs another URL.
  const path = `./${file}${failures ? `?retry=${failures}` : ''}`;
  // An inlined script has no folder. A module has no `currentScript`, but import() knows its folder.
  const url = script?.src ? new URL(path, script.src).href : '';
  const canImport = !script || script.crossOrigin || url.startsWith(`${self.origin}/`);
  await (script?.src !== '' && (canImport ? import(path) : addScript(url)).catch(() => undefined));
  const factory = (self as unknown as Record<symbol, Factory | undefined>)[Symbol.for(file)];
  if (factory) return factory({ url, factory, trust });
  failures++;
  loaded[name] = undefined;
  throw new Error(`${file} could not be loaded from the folder of game-2048.js`);
}

export const loadPart = <Name extends PartName>(name: Name): Promise<Part<Name>> =>
  (loaded[name] ??= fetchPart(name)) as Promise<Part<Name>>;
