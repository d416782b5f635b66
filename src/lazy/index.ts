// game-2048-lazy.js: holds the place of each <game-2048>, and fetches the game once one of them is about to be used.
import { loadGame } from './load.js';

/** The build fills in placeholder.css. */
declare const BUILT_PLACEHOLDER: string;

const TAG = 'game-2048';
const STARTED = Symbol.for('game-2048 lazy');
/** How far outside the window a tag counts as near. */
const MARGIN = '600px';
/** The fallback text's ten seconds count from the first request, which deletes this rule. */
const PAUSED = 'game-2048:not(:defined){animation-play-state:paused}';

const tags = document.getElementsByTagName(TAG);
/** Those that were given a `tabindex` here. */
const tabStops = new Set<HTMLElement>();
const sheet = new CSSStyleSheet();
let isWanted = false;

function load(): void {
  if (!isWanted) sheet.deleteRule(0);
  isWanted = true;
  loadGame();
}

/** A share link opens a game wherever that is in the page. */
function followLink(): void {
  if (tags.length && location.hash.startsWith(`#${TAG}`)) load();
}

/** Tab leaps over any distance, and would pass a game that is still to come. */
function holdTabStops({ key }: KeyboardEvent): void {
  if (key !== 'Tab' || !tags.length) return;
  load();
  for (const tag of tags) {
    if (tag.hasAttribute('tabindex')) continue;
    tag.tabIndex = 0;
    tabStops.add(tag);
  }
}

/** To the game's first control, as if Tab had found it there. */
async function handOverFocus(tag: HTMLElement & { updateComplete?: unknown }): Promise<void> {
  await tag.updateComplete;
  const hadFocus = tag === document.activeElement;
  // First, since Chromium then drops any focus within the tag.
  tag.removeAttribute('tabindex');
  if (hadFocus) tag.shadowRoot!.querySelector<HTMLElement>('button,.board')!.focus();
}

async function waitForUse(): Promise<void> {
  sheet.replaceSync(PAUSED + BUILT_PLACEHOLDER);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

  const nearness = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && load(),
    { rootMargin: MARGIN },
  );
  const watchTags = () => {
    for (const tag of tags) nearness.observe(tag);
    if (!isWanted) followLink();
  };
  const additions = new MutationObserver(watchTags);
  additions.observe(document, { childList: true, subtree: true });
  watchTags();

  const waiting = new AbortController();
  const options = { capture: true, signal: waiting.signal };
  addEventListener('hashchange', followLink, options);
  addEventListener('keydown', holdTabStops, options);
  // A load that has failed or stalled gets another try.
  for (const type of ['online', 'pointerdown']) addEventListener(type, () => isWanted && load(), options);

  await customElements.whenDefined(TAG);
  waiting.abort();
  nearness.disconnect();
  additions.disconnect();
  tabStops.forEach(handOverFocus);
}

if (!(STARTED in self) && Reflect.set(self, STARTED, true)) void waitForUse();
