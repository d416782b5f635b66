// Runs in the page: puts widgets into boxes and situations, and finds what is wrong with their geometry.

export const BOXES = {
  column: 'width: 200px',
  'small phone': 'width: 320px',
  phone: 'width: 375px',
  'phone sideways': 'width: 667px; height: 375px',
  'small phone sideways': 'width: 480px; height: 320px',
  slot: 'width: 300px; height: 250px',
  square: 'width: 420px; height: 420px',
  banner: 'width: 900px; height: 400px',
  window: 'width: 1000px; height: 700px',
};

const MID_GAME = '2 4 8 16/256 128 64 32/512 1024 1024 0/0 0 2 0';
const HUGE = '65536 65536 4 2/2 4 8 16/4 8 16 32/8 16 32 64';
const PRIZE = '<form slot="prize"><input aria-label="Email" size="8"> <button>Claim</button></form>';

async function until(condition) {
  for (let frames = 0; frames < 900; frames++) {
    if (condition()) return;
    await new Promise(requestAnimationFrame);
  }
  throw new Error(`Gave up waiting for ${condition}`);
}

const find = (game, selector) => game.shadowRoot.querySelector(selector);

const pressing = (selector, shown) => async (game) => {
  find(game, selector).click();
  await until(() => find(game, shown));
};
const dialog = (name) => [{}, pressing(`[part~=${name}-button]`, '[role=dialog]')];

async function solve(game, detour = []) {
  await until(() => game.state.puzzle);
  for (const direction of detour) game.move(direction);
  for (let moves = 0; moves < 20 && game.state.status === 'playing'; moves++) game.move(await game.hint());
}
const TIGHT = { position: '2 4 8/16 32 64/0 0 128', target: 256 };
async function review(game) {
  for (let turn = 0; turn < 40; turn++) game.move(['left', 'up', 'right', 'down'][turn % 4]);
  game.endGame();
  await game.openPanel('review');
  await until(() => find(game, '.review[aria-busy=false]'));
}
const DATE = { puzzles: 'daily', puzzleId: '2026-03-04' };
const archive = async (game) => {
  await solve(game);
  await game.openPanel('stats');
};

/** For each situation: the widget's options, and what leads to it. */
export const SITUATIONS = {
  playing: [{}, (game) => game.move('down')],
  crowded: [
    {
      position: HUGE,
      target: 'none',
      controls: 'score best top-tile moves new undo hint share help pad legend',
      innerHTML: '<span slot="title">The Daily Coffee Break</span>',
    },
    (game) => game.move('left'),
  ],
  'power-ups': [{ powerUps: true }, (game) => until(() => find(game, '[part~=swap-button]'))],
  picking: [
    { powerUps: true, toolbar: 'below' },
    async (game) => {
      await until(() => find(game, '[part~=swap-button]'));
      await pressing('[part~=swap-button]', '.picking')(game);
    },
  ],
  'move limit': [{ maxMoves: 100 }, (game) => game.move('down')],
  offer: [{}, (game) => [game.move('down'), game.newGame()]],
  won: [{}, (game) => game.move('left')],
  over: [
    { position: '65536 65536 4 2/2 8 16 32/4 16 32 64/8 32 64 128', target: 'none', spawnRatio: '0:0:1' },
    async (game) => {
      game.move('left');
      await until(() => find(game, '.dock'));
    },
  ],
  daily: [
    { seed: 'daily', maxMoves: 1, controls: 'score best undo share stats help' },
    (game) => game.move('down'),
  ],
  prize: [{ afterWin: 'stop', innerHTML: PRIZE }, (game) => game.move('left')],
  'prize, playing on': [{ afterWin: 'continue', innerHTML: PRIZE }, (game) => game.move('left')],
  hinted: [
    { cheat: true },
    async (game) => {
      game.move('down');
      await game.importGame(game.exportGame());
      await game.hint();
    },
  ],
  'hinted, with a reason': [{ position: '2 4 2/8 16 4/4 4 2' }, (game) => game.hint()],
  wide: [{ position: null, rows: 2, columns: 16, startTiles: 12 }, (game) => game.move('left')],
  tall: [{ position: null, rows: 16, columns: 2, startTiles: 12, maxMoves: 1 }, (game) => game.move('down')],
  walls: [{ position: '2 4 # 16 0/256 # 64 32 0/512 1024 0 # 2' }, (game) => game.hint()],
  fibonacci: [
    {
      position: '1 2 3 5/34 21 13 8/55 89 144 233/1597 987 610 377',
      mergeRule: 'fibonacci',
      controls: 'score best new undo legend',
    },
    (game) => game.focus(),
  ],
  puzzle: [DATE, () => {}],
  'puzzle hinted': [{ puzzles: '1 0 2 0/0 # 0 5/8 0 0 5', mergeRule: 'fibonacci' }, (game) => game.hint()],
  'puzzle solved': [{ puzzles: 'daily' }, solve],
  'earlier puzzle solved': [DATE, solve],
  'earlier puzzle over par': [DATE, (game) => solve(game, ['up'])],
  'level solved': [{ puzzles: 'levels' }, (game) => solve(game, ['up'])],
  calendar: [DATE, archive],
  map: [{ puzzles: 'levels' }, archive],
  settings: dialog('settings'),
  help: dialog('help'),
  share: dialog('share'),
  stats: dialog('stats'),
  editor: [{ cheat: true }, pressing('[part~=edit-button]', '[role=grid]')],
  replay: [
    {},
    async (game) => {
      game.move('down');
      game.replay = game.exportGame();
      await until(() => find(game, '[type=range]'));
    },
  ],
  review: [TIGHT, review],
  lesson: [
    TIGHT,
    async (game) => {
      await review(game);
      await pressing('.review .primary', '.give-up')(game);
      await pressing('.give-up', '.quiz .primary')(game);
    },
  ],
  // Last, since it closes when another widget takes the focus.
  menu: [{ cheat: true }, pressing('.more', '.menu-layer:not([hidden])')],
};

export async function addScene(parent, { box, situation, theme = 'light', lang = 'en' }) {
  const [options, lead] = SITUATIONS[situation];
  const game = document.createElement('game-2048');
  Object.assign(game, { noSave: true, seed: 'scene', position: MID_GAME, theme, lang }, options);
  game.style.cssText = `${BOXES[box] ?? box}; max-width: none; flex: none; --game-2048-duration: 0s`;
  if (theme === 'brand') game.style.setProperty('--game-2048-accent', '#0b6e4f');
  parent.append(game);
  await until(() => find(game, '.frame')?.lang === lang);
  await until(() => !game.puzzles || game.state.puzzle);
  await game.updateComplete;
  await lead(game);
  await game.updateComplete;
  return game;
}

const SLACK = 1;
const rectOf = (thing) => thing.getBoundingClientRect();
/** Share's address ends in an ellipsis on purpose. */
const isShown = (element) =>
  element.checkVisibility() && !element.closest('.hidden, [inert], .address') && rectOf(element).width > 0;
const nameOf = (element) =>
  `${element.getAttribute('part') ?? element.className} "${element.textContent.trim().slice(0, 20)}"`;
const spillsSideways = (inner, outer) => inner.left < outer.left - SLACK || inner.right > outer.right + SLACK;
const spills = (inner, outer) =>
  spillsSideways(inner, outer) || inner.top < outer.top - SLACK || inner.bottom > outer.bottom + SLACK;
const overlap = (a, b) =>
  Math.min(
    Math.min(a.right, b.right) - Math.max(a.left, b.left),
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
  ) > SLACK;

function textRectsIn(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const rects = [];
  while (walker.nextNode()) {
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    if (walker.currentNode.data.trim() && isShown(walker.currentNode.parentElement))
      rects.push(...range.getClientRects());
  }
  return rects;
}

/** Whatever is cut, overlaps, is too small or is out of its box. */
export function faultsOf(game) {
  const all = (selector) => [...game.shadowRoot.querySelectorAll(selector)].filter(isShown);
  const faults = [];
  const rows = all(
    '.title, .box, .toolbar button:not(.menu *), .board, .legend, .dock, .status, .pad, .power-ups',
  );
  for (const [index, row] of rows.entries()) {
    for (const other of rows.slice(index + 1)) {
      if (overlap(rectOf(row), rectOf(other))) faults.push(`${nameOf(row)} overlaps ${nameOf(other)}`);
    }
  }
  for (const element of [...rows, ...all('.menu, [role=dialog], [part=message]')]) {
    if (spills(rectOf(element), rectOf(game))) faults.push(`${nameOf(element)} is out of the widget`);
  }
  for (const element of all('.box, button, [part~=tile], .status, .dock, [role=dialog], [part=message]')) {
    // Panels may scroll down, but never sideways.
    const isCut = element.matches('[role=dialog], .dock') ? spillsSideways : spills;
    if (textRectsIn(element).some((rect) => isCut(rect, rectOf(element))))
      faults.push(`${nameOf(element)} cuts its text`);
  }
  for (const button of all('button')) {
    if (Math.min(button.offsetWidth, button.offsetHeight) < 24)
      faults.push(`${nameOf(button)} is under 24 px`);
  }
  for (const text of all(
    '.box span, .status :is(span, b), .ending :is(p, small, strong, span), .power-ups span',
  )) {
    if (
      !text.closest('.tile-face') &&
      text.textContent.trim() &&
      parseFloat(getComputedStyle(text).fontSize) < 10.95
    )
      faults.push(`${nameOf(text)} is under 11 px`);
  }
  const board = rectOf(find(game, '.board'));
  const cell = rectOf(find(game, '[part~=cell]'));
  if (Math.abs(cell.width - cell.height) > 0.5) faults.push(`a cell is ${cell.width} by ${cell.height} px`);
  if (Math.max(board.width, board.height) < 0.4 * Math.min(game.offsetWidth, game.offsetHeight))
    faults.push(`the board is only ${Math.round(board.width)} px`);
  return faults;
}
