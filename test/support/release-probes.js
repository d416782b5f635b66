// Runs in the page. Each probe tells which of the given public names have an effect, whatever the widget's inner layout.
const OPEN = '0 0 0 0/0 2 0 0/0 0 4 0/0 0 0 0';
const WINNING = { position: '4 4 0/0 0 0/0 0 0', target: 8 };
const JAMMED = { position: '2 4/4 2' };
const TILE_VALUES = Array.from({ length: 17 }, (_, index) => 2 ** (index + 1));
const EVERY_TILE = Array.from({ length: 5 }, (_, row) =>
  Array.from({ length: 5 }, (_, column) => TILE_VALUES[row * 5 + column] ?? 0),
);

const frame = () => new Promise(requestAnimationFrame);

/** Every element in a widget, through any nested shadow roots. */
export const inside = (host) =>
  [...(host.shadowRoot?.querySelectorAll('*') ?? [])].flatMap((element) => [element, ...inside(element)]);

export async function until(condition) {
  for (let frames = 0; frames < 600; frames++) {
    const result = condition();
    if (result) return result;
    await frame();
  }
  throw new Error(`Gave up waiting for ${condition}`);
}

async function add(properties, html = '') {
  const game = document.createElement('game-2048');
  Object.assign(game, { noSave: true, seed: 'names', innerHTML: html }, properties);
  document.body.append(game);
  await game.updateComplete;
  return game;
}

const partOf = (game, name) => inside(game).find((element) => element.part.contains(name));

async function open(game, control) {
  await game.updateComplete;
  const before = inside(game).length;
  partOf(game, `${control}-button`).click();
  await until(() => inside(game).length > before + 5);
}

/** A widget in each of its situations. */
async function scenes(properties, html) {
  const games = await Promise.all(
    [
      { position: EVERY_TILE, target: 'none' },
      WINNING,
      JAMMED,
      {},
      {},
      { position: OPEN, maxMoves: 1, maxUndos: 2, seed: 'daily', controls: 'moves undo legend' },
      { position: OPEN },
      { position: OPEN },
      { shareMode: 'result' },
      {},
    ].map((options) => add({ controls: 'all', ...options, ...properties }, html)),
  );
  const [, won, , help, settings, limited, ended, stats, result, share] = games;
  for (const game of [won, limited, stats]) game.move('left');
  ended.endGame();
  stats.newGame();
  stats.endGame();
  await open(help, 'help');
  await open(settings, 'settings');
  await Promise.all([stats.openPanel('stats'), result.openPanel('share'), share.openPanel('share')]);
  await frame();
  return games;
}

export async function parts(names) {
  const elements = (await scenes({ cheat: true })).flatMap(inside);
  const style = document.head.appendChild(document.createElement('style'));
  return names.filter((name) => {
    style.textContent = `game-2048::part(${name}) { outline-offset: 77px }`;
    return elements.some((element) => getComputedStyle(element).outlineOffset === '77px');
  });
}

export async function slots(names) {
  const games = await scenes({}, names.map((name) => `<b slot="${name}">${name}</b>`).join(''));
  return names.filter((name) =>
    games.some((game) => game.querySelector(`[slot=${name}]`).getClientRects().length),
  );
}

export async function states(names) {
  const [playing, won, over] = await scenes();
  const games = { won, over };
  return names.filter(
    (name) => games[name].matches(`:state(${name})`) && !playing.matches(`:state(${name})`),
  );
}

export async function messages(keys) {
  const games = await scenes({ messages: Object.fromEntries(keys.map((key) => [key, `«${key}»`])) });
  const shown = () => {
    const text = games.flatMap(inside).map((element) => element.textContent + element.ariaLabel);
    return keys.filter((key) => text.some((words) => words.includes(`«${key}»`)));
  };
  // Announcements come a moment after their move.
  await until(() => shown().length === keys.length).catch(() => undefined);
  return shown();
}

export async function customProperties(names) {
  const game = await add({ position: EVERY_TILE, target: 'none' });
  const PAINT = ['color', 'background', 'fontFamily', 'borderRadius', 'gap', 'padding', 'width'];
  const look = () =>
    inside(game)
      .map((element) => getComputedStyle(element))
      .flatMap((style) => PAINT.map((property) => style[property]))
      .join();
  const lastsLong = (animation) => animation.effect.getComputedTiming().endTime > 10_000;
  const samples = { font: 'Sample', gap: '17px', radius: '17px', duration: '100s' };
  const working = [];
  for (const name of names) {
    const short = name.replace('--game-2048-', '');
    const before = look();
    document.body.style.setProperty(name, samples[short] ?? 'rgb(1, 2, 3)');
    if (short === 'duration') {
      const moving = await add({ position: OPEN });
      await frame();
      moving.move('left');
      await frame();
      await frame();
      if (inside(moving).some((element) => element.getAnimations().some(lastsLong))) working.push(name);
      moving.remove();
    } else if (look() !== before) working.push(name);
    document.body.style.removeProperty(name);
  }
  return working;
}

/** For each attribute: its property's default, then its value by attribute, after removal, and by property. */
export function options(samples) {
  return Object.fromEntries(
    Object.entries(samples).map(([attribute, { property, text }]) => {
      const game = document.createElement('game-2048');
      const byDefault = game[property];
      game.setAttribute(attribute, text);
      const byAttribute = game[property];
      game.removeAttribute(attribute);
      const removed = game[property];
      game[property] = text;
      const reflects = game.hasAttribute(attribute);
      return [
        attribute,
        { property, text, byDefault, byAttribute, removed, byProperty: game[property], reflects },
      ];
    }),
  );
}

/** The default widget's width and height, in a page with no margin. */
export async function outerSize() {
  document.body.style.margin = '0';
  const game = await add({});
  await frame();
  const { width, height } = game.getBoundingClientRect();
  game.remove();
  return [width, height];
}

/** Opens Settings, and gives its fields by their English labels. */
export async function settingsFields(labels) {
  const game = document.querySelector('game-2048');
  await open(game, 'settings');
  const fieldFor = (label) =>
    inside(game).find((field) => field.labels?.[0]?.textContent.trim().startsWith(label));
  return Promise.all(labels.map((label) => until(() => fieldFor(label))));
}

/** Presses the button that offers the last game back. */
export async function resume() {
  const game = document.querySelector('game-2048');
  game.messages = { resume: '«resume»' };
  const isOffer = (element) => element.localName === 'button' && element.textContent.includes('«resume»');
  (await until(() => inside(game).find(isOffer))).click();
}

/** Opens Statistics, and gives each Resume button with the facts of its row. A row without one is no kept game. */
async function keptButtons() {
  const game = document.querySelector('game-2048');
  game.messages = { resumeKept: '«resume»', keptMoves: '«{moves} moves»', keptScore: '«score {score}»' };
  await game.openPanel('stats');
  const resumes = (element) =>
    element.part.contains('button') && `${element.textContent}${element.ariaLabel}`.includes('«resume»');
  const factsAround = (element) =>
    element.textContent
      .match(/(?<=«)(\S+ moves|score \S+?)(?=»)/g)
      ?.sort()
      .join(', ') ?? factsAround(element.parentElement);
  await until(() => inside(game).some(resumes));
  return inside(game)
    .filter(resumes)
    .map((button) => ({ facts: factsAround(button), button }));
}

/** Sorted, since the panel's order is not promised. */
export const keptGames = async () => (await keptButtons()).map(({ facts }) => facts).sort();

export async function resumeKept(wanted) {
  const game = document.querySelector('game-2048');
  const { button } = (await keptButtons()).find(({ facts }) => facts === wanted);
  const before = game.exportGame();
  button.click();
  await until(() => game.exportGame() !== before);
}
