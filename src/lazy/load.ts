import { createPolicy, HANDED_POLICY, type Policy } from '../platform/script/policy.js';

/** A download that stalls never fails by itself. Each further attempt gets this much longer, and the first to arrive wins. */
const PATIENCE_MS = 2000;

/** Null in a module. */
const script = document.currentScript as HTMLScriptElement | null;

let attempts = 0;
let busyUntil = 0;
let policy: Policy | undefined;

/** Runs game-2048.js of this script's folder, in the way in which this script was run. */
export function loadGame(): void {
  if (Date.now() < busyUntil || customElements.get('game-2048')) return;
  // Browsers remember a failed import, and queue a request behind a stalled one, so a retry needs another URL.
  const retry = attempts ? `?retry=${attempts}` : '';
  busyUntil = Date.now() + ++attempts * PATIENCE_MS;
  // What has arrived may be an error page.
  const onEnd = () => (busyUntil = 0);
  if (!script) return void import(`./game-2048.js${retry}`).then(onEnd, onEnd);

  const { pathname, search } = new URL(script.src || 'about:blank');
  if (!pathname.endsWith('.js'))
    return console.warn('<game-2048>: game-2048-lazy.js cannot be inlined, and its path must end in .js');
  // A page allows the policy only once, so the game takes this one over.
  Reflect.set(self, HANDED_POLICY, (policy ??= createPolicy()));
  const { nonce, crossOrigin } = script;
  const src = policy.createScriptURL(new URL(`game-2048.js${retry || search}`, script.src).href);
  document.head.append(
    Object.assign(document.createElement('script'), {
      nonce,
      crossOrigin,
      src,
      onload: onEnd,
      onerror: onEnd,
    }),
  );
}
