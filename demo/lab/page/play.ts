import type { GameRules } from '../../../src/engine/types.js';
import { attributesOf, tagOf } from '../views/tag.js';
import { byId, create } from './dom.js';

const TAG = 'game-2048';
const SCRIPT = '../dist/game-2048.js';

let loading: Promise<unknown> | undefined;

const loadElement = (): Promise<unknown> =>
  (loading ??= new Promise((resolve, reject) => {
    const script = create('script', { src: SCRIPT, onload: resolve });
    script.onerror = () => {
      // The next click tries again.
      loading = undefined;
      script.remove();
      reject(new Error(`the game's script did not load from ${SCRIPT}`));
    };
    document.head.append(script);
  }));

/** Shows a game under these rules, and its tag. */
export async function play(rules: GameRules): Promise<void> {
  await loadElement();
  const game = document.createElement(TAG);
  for (const [name, value] of attributesOf(rules)) game.setAttribute(name, value);
  byId('game-tag').textContent = tagOf(rules);

  // Trying out rules should leave no saved games behind.
  game.toggleAttribute('no-save');
  // A link would lead to this page, which opens without a game.
  game.setAttribute('controls', 'no-share');
  byId('game-holder').replaceChildren(game);
  byId('game').hidden = false;
  await new Promise(requestAnimationFrame);
  game.focus({ preventScroll: true });
  byId('game').scrollIntoView();
}
