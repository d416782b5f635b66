import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { Game } from '../../src/engine/index.js';

export const DIRECTIONS = ['up', 'right', 'down', 'left'];

export const check = (property, numRuns = 200) => fc.assert(property, { seed: 2048, numRuns });

export const directions = fc.constantFrom(...DIRECTIONS);

export const boardsOf = (cell, minSize = 2, maxSize = 6) =>
  fc.integer({ min: minSize, max: maxSize }).chain((size) => {
    const line = (item) => fc.array(item, { minLength: size, maxLength: size });
    return line(line(cell));
  });

export const boards = boardsOf(fc.constantFrom(0, 0, 2, 2, 4, 8, 3, 2 ** 29, 2 ** 30));

export const ruleSets = fc.record({
  size: fc.integer({ min: 2, max: 6 }),
  spawnRatio: fc.constantFrom('9:1', '1:0', '8:1:1'),
  scoring: fc.constantFrom('merged', 'half', 'sum'),
  target: fc.constantFrom(8, 32, 'none'),
  afterWin: fc.constantFrom('ask', 'continue', 'stop'),
  seed: fc.string({ unit: 'grapheme', maxLength: 5 }).map((text) => `s${text}`),
});

/** Anything that a player can do, as names for `act`. */
export const actions = fc.array(
  fc.oneof({ weight: 8, arbitrary: directions }, fc.constantFrom('undo', 'keepPlaying', 'edit')),
  { maxLength: 80, size: 'max' },
);

export function act(game, action) {
  if (action === 'edit')
    game.setBoard(game.state.board.map((row, index) => (index ? row : row.map(() => 4))));
  else if (DIRECTIONS.includes(action)) game.move(action);
  else game[action]();
}

/** Up, right, down and left in turn, until `moves` are made or the game stops. */
export function cycle(game, moves) {
  for (let turn = 0, made = 0, blocked = 0; made < moves && blocked < 4; turn++) {
    if (game.move(DIRECTIONS[turn % 4])) [made, blocked] = [made + 1, 0];
    else blocked++;
  }
  return game;
}

export const played = (rules, moves) => cycle(new Game(rules), moves);

export const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8'));

/** Recorded answers of the original game, which live beside the project. */
export function outsideCases(name) {
  const file = new URL(`../../../shared/cases/${name}`, import.meta.url);
  return existsSync(file)
    ? { text: readFileSync(file, 'utf8') }
    : { skip: `../shared/cases/${name} is absent` };
}

/** `actual` with only the keys that a fixture recorded, since `state` and its `rules` gain keys. */
export function asRecorded(actual, recorded) {
  if (Array.isArray(actual)) return actual.map((item, index) => asRecorded(item, recorded?.[index]));
  if (actual?.constructor !== Object || recorded?.constructor !== Object) return actual;
  return Object.fromEntries(
    Object.keys(recorded).map((key) => [key, asRecorded(actual[key], recorded[key])]),
  );
}
