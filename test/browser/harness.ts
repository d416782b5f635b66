import { expect, fixture, fixtureCleanup, nextFrame, waitUntil } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';

export { expect, nextFrame };

export const EMPTY_ROW = '0 0 0 0';
/** A board on which every direction moves. */
export const OPEN = `position="${EMPTY_ROW}/0 2 0 0/0 0 4 0/${EMPTY_ROW}" seed="open"`;
/** To the left wins. */
export const NEARLY_WON = 'position="4 4 0/0 0 0/0 0 0" target="8" seed="win"';
/** To the left ends the game. */
export const NEARLY_OVER = 'position="4 4/16 32" spawn-ratio="1:0" target="none"';
/** Right ends the game at once, and Left is the only other move. */
export const FATAL = 'no-save position="2 4 2/8 16 4/4 4 2"';
export const SHORT = 'position="2 4 8/16 32 64/0 0 128" target="256"';
export const FIBONACCI = 'merge-rule="fibonacci" position="1 2 0/3 5 0/0 0 8" seed="sums"';
export const EXERCISE = 'spawn-ratio="none" position="8 0 0/0 # 0/2 2 4"';
export const VARIANTS = 'controls="new share settings variants"';
export const SMALL = 'style="width: 280px"';
export const FAR_DOWN = '<div style="height: 3000px"></div>';

export const isChromium = 'chrome' in window;
export const warnings = [];
const undoings = [];

/** Replaces a property until the end of the test. */
export function stub(owner, name, value) {
  const old = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  undoings.push(() => (old ? Object.defineProperty(owner, name, old) : delete owner[name]));
}

/** Sets the clock, which then runs on. */
export function setClock(time) {
  const offset = Date.parse(time) - performance.now();
  stub(Date, 'now', () => Math.floor(performance.now() + offset));
}

beforeEach(() => stub(console, 'warn', (message) => warnings.push(message)));

const nameNodes = (_, value) => (value instanceof Node ? `<${value.nodeName.toLowerCase()}>` : value);

// The runner copies a failure's values for its report, and never finishes if they hold a DOM node.
afterEach(function () {
  const failure = this.currentTest.err;
  for (const side of ['actual', 'expected']) {
    if (failure?.[side] instanceof Object) failure[side] = JSON.stringify(failure[side], nameNodes, 2);
  }
});

afterEach(() => {
  fixtureCleanup();
  for (const undo of undoings.splice(0).reverse()) undo();
  warnings.length = 0;
  localStorage.clear();
  history.replaceState(null, '', location.pathname + location.search);
  scrollTo(0, 0);
});

export const until = (condition, timeout = 15_000) =>
  waitUntil(condition, `never true: ${condition}`, { interval: 10, timeout });

export async function page(markup) {
  await customElements.whenDefined('game-2048');
  const main = await fixture(`<main>${markup}</main>`);
  await Promise.all([...main.querySelectorAll('game-2048')].map(({ updateComplete }) => updateComplete));
  return main;
}

export const mount = async (attributes = '', children = '') =>
  (await page(`<game-2048 ${attributes}>${children}</game-2048>`)).firstElementChild;

export const find = (game, selector) => game.shadowRoot.querySelector(selector);
export const findAll = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)];
export const part = (game, name) => find(game, `[part~="${name}"]`);
/** What slides, around a tile. */
export const placeOf = (tile) => tile.closest('.tiles > *');
export const focused = (game) => game.shadowRoot.activeElement;
export const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();
export const spoken = (game) => textOf(find(game, '[aria-live]'));
export const partFocused = (game) => focused(game)?.getAttribute('part');
export const statusOf = (game) => textOf(find(game, '.status'));
export const shapeOf = ({ state: { board } }) => `${board.length}x${board[0].length}`;
export const replayShown = (game) => until(() => find(game, '[type=range]'));

export function isInWindow(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return top >= -1 && bottom <= innerHeight + 1;
}

export const drawing = (radius) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="${radius}"/></svg>`)}`;

export const buttonNamed = (game, name) =>
  findAll(game, 'button').findLast((button) =>
    (button.getAttribute('aria-label') ?? textOf(button)).startsWith(name),
  );

export function record(target, types = ['move', 'merge', 'win', 'gameover', 'gamechange']) {
  const events = [];
  for (const type of types) target.addEventListener(type, ({ detail }) => events.push({ type, ...detail }));
  return events;
}

export const namesOf = (events) => events.map(({ type, reason }) => reason ?? type);
export const movesIn = (game) => record(game, ['move']);
export const movesOf = (events) => events.map(({ direction, source }) => `${source} ${direction}`);

export function play(game, moves) {
  const goal = game.state.moves + moves;
  for (let turn = 0; game.state.moves < goal && game.state.status === 'playing'; turn++) {
    // A game that can be played moves in at least one of four directions.
    if (turn >= 4 * moves) throw new Error(`the game takes no move after ${game.state.moves}`);
    game.move(['up', 'right', 'down', 'left'][turn % 4]);
  }
  return game;
}

export function finish(game) {
  play(game, 40).endGame();
  return game;
}

export async function focusedGame(attributes = OPEN) {
  const game = await mount(attributes);
  game.focus();
  return game;
}

export async function afterLeft(attributes, children?) {
  const game = await mount(attributes, children);
  game.move('left');
  await game.updateComplete;
  return game;
}

export async function friendsGame() {
  const friend = play(await mount('no-save size="3" seed="friend"'), 12);
  friend.remove();
  return { code: friend.exportGame(), board: friend.state.board };
}

export async function helpOf(attributes) {
  const game = await mount(attributes);
  await game.openPanel('help');
  return textOf(part(game, 'panel'));
}

/** Makes a move as if long after the one before, so that it is animated, and waits until it is drawn. */
export function moveAtLeisure(game, direction) {
  const later = performance.now() + 1000;
  stub(performance, 'now', () => later);
  expect(game.move(direction), `moving ${direction}`).to.equal(true);
  return game.updateComplete;
}

/** Also takes chords, such as `Control+z`. */
export async function press(...chords) {
  for (const chord of chords) {
    const [key, ...rest] = chord.split('+');
    await (rest.length ? holding(key, () => press(rest.join('+'))) : sendKeys({ press: key }));
  }
}

export const type = (text) => sendKeys({ type: text });

export async function holding(key, action) {
  await sendKeys({ down: key });
  await action();
  await sendKeys({ up: key });
}

const openingTag = (element) => element.cloneNode().outerHTML.replace(/<\/[\w-]+>$/, '');

/** Scrolls to an element and gives its centre. Fails if the mouse would meet something else there. */
async function aimAt(element) {
  // An update that is still to be drawn may move it.
  await nextFrame();
  if (!element?.isConnected) throw new Error('cannot aim at an element that is missing');
  const scrolled = [scrollX, scrollY].join();
  element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  if ([scrollX, scrollY].join() !== scrolled) {
    // At the window's very edge, WebKit's scroll bars would take the click.
    element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
    await nextFrame();
  }
  const { x, y, width, height } = element.getBoundingClientRect();
  if (!width || !height) throw new Error(`cannot aim at ${openingTag(element)}: it is hidden`);
  const centre = [Math.round(x + width / 2), Math.round(y + height / 2)];
  const met = element.getRootNode().elementFromPoint(...centre);
  if (!element.contains(met)) {
    const reason = met ? `covered by ${openingTag(met)}` : 'out of view';
    throw new Error(`cannot aim at ${openingTag(element)}: it is ${reason}`);
  }
  return centre;
}

/** Opens the menu first, as a player would, if that is where the element is. */
export async function click(element) {
  if (element?.closest('.menu-layer[hidden]')) await click(element.getRootNode().querySelector('.more'));
  await sendMouse({ type: 'click', position: await aimAt(element) });
}

/** Presses as a script would, so that a button may come up where the last one was. */
export async function pressButton(game, name) {
  await until(() => buttonNamed(game, name));
  buttonNamed(game, name).click();
  await nextFrame();
}

export async function drag(element, across, down) {
  const [x, y] = await aimAt(element);
  await sendMouse({ type: 'move', position: [x, y] });
  await sendMouse({ type: 'down' });
  await sendMouse({ type: 'move', position: [x + across, y + down] });
  await sendMouse({ type: 'up' });
}

export async function open(game, control) {
  await click(part(game, `${control}-button`));
  await until(() => find(game, '[role=dialog], [role=grid]')?.contains(focused(game)));
}

export function choose(game, name, value) {
  const select = find(game, `select[name=${name}]`);
  select.value = value;
  select.dispatchEvent(new Event('change'));
  return nextFrame();
}

/** Skips to the end of every animation, and of those that follow from it. */
export async function atRest(game) {
  await nextFrame();
  await until(() => {
    const running = game.shadowRoot.getAnimations().filter(({ playState }) => playState !== 'finished');
    for (const animation of running) animation.finish();
    return !running.length;
  });
  await nextFrame();
}

/** The board as the eye sees it, from where the tiles are painted. */
export function screenOf(game) {
  const tiles = findAll(game, '[part~=tile]').map((tile) => [
    tile.getBoundingClientRect(),
    +tile.textContent,
  ]);
  const cells = findAll(game, '[part~=cell]').map((cell) => {
    const box = cell.getBoundingClientRect();
    const covers = ([tile]) =>
      ['x', 'y', 'width', 'height'].every((side) => Math.abs(tile[side] - box[side]) < 1.5);
    return tiles.filter(covers).map(([, value]) => value);
  });
  expect(cells.flat().length, 'tiles that are on a cell').to.equal(tiles.length);
  const walls = findAll(game, '[part~=cell]').map((cell) => cell.matches('.wall'));
  const values = cells.map((stack, cell) => (walls[cell] ? -1 : +stack.join('+')));
  return game.state.board.map(({ length }, row) => values.slice(row * length, (row + 1) * length));
}
