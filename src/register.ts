import { Game2048 } from './element.js';
import { mayRender } from './platform/trust.js';

const TAG = 'game-2048';
/** Tells a second copy of this library from a stranger that has taken the tag. */
const BRAND = Symbol.for(TAG);

function register(): void {
  const owner = customElements.get(TAG);
  if (owner) {
    if (!(BRAND in owner)) console.warn(`<${TAG}>: another library has already registered this tag`);
  } else if (mayRender()) {
    customElements.define(TAG, Object.assign(Game2048, { [BRAND]: true }));
  } else {
    console.warn(`<${TAG}>: the page's trusted-types directive must allow the policy "${TAG}"`);
  }
}

// During server rendering there is no page to register in.
if (typeof document !== 'undefined') register();
