// Boards of every shape, and a slow, obvious model of a slide that shares nothing with the engine.
import fc from 'fast-check';

export const WALL = -1;
export const boardOf = (text) =>
  text.split('/').map((row) => row.split(' ').map((cell) => (cell === '#' ? WALL : Number(cell))));

const FIBONACCI = [1, 2];
while (FIBONACCI.at(-1) < 2 ** 31) FIBONACCI.push(FIBONACCI.at(-1) + FIBONACCI.at(-2));

export function merges(a, b, mergeRule) {
  if (a <= 0 || b <= 0 || a + b > 2 ** 30) return false;
  if (mergeRule === 'double') return a === b;
  const [first, second] = [a, b].map((value) => FIBONACCI.indexOf(value));
  return (a === 1 && b === 1) || (first >= 0 && second >= 0 && Math.abs(first - second) === 1);
}

const STEPS = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] };

/** Walks each tile one cell at a time, those furthest ahead first. `pairs` are the tiles that merged. */
export function slowSlide(before, direction, mergeRule) {
  const board = structuredClone(before);
  const [down, across] = STEPS[direction];
  const ahead = ([row, column]) => row * down + column * across;
  const places = board.flatMap((cells, row) =>
    cells.flatMap((value, column) => (value > 0 ? [[row, column]] : [])),
  );
  const made = new Set();
  const pairs = [];
  for (let [row, column] of places.sort((a, b) => ahead(b) - ahead(a))) {
    const value = board[row][column];
    board[row][column] = 0;
    while (board[row + down]?.[column + across] === 0) [row, column] = [row + down, column + across];
    const met = board[row + down]?.[column + across] ?? WALL;
    const place = `${row + down} ${column + across}`;
    if (merges(value, met, mergeRule) && !made.has(place)) {
      board[row + down][column + across] += value;
      made.add(place);
      pairs.push([value, met]);
    } else board[row][column] = value;
  }
  return { board, pairs, moved: `${board}` !== `${before}` };
}

export const mergeRules = fc.constantFrom('double', 'fibonacci');

const side = (longest) =>
  fc.oneof({ weight: 3, arbitrary: fc.integer({ min: 2, max: 4 }) }, fc.integer({ min: 2, max: longest }));
const exactly = (length, item) => fc.array(item, { minLength: length, maxLength: length });

export const shapesOf = (cell, longest = 16) =>
  fc.tuple(side(longest), side(longest)).chain(([rows, columns]) => exactly(rows, exactly(columns, cell)));

const LARGEST = [2 ** 29, 2 ** 30, 267914296, 433494437, 701408733];
export const anyBoards = shapesOf(
  fc.constantFrom(0, 0, 0, WALL, WALL, 1, 1, 2, 2, 3, 3, 4, 4, 5, 8, 13, ...LARGEST),
);

/** The top row starts with three open cells or two, and the second row with one, so each can be played. */
const playable = (board) =>
  board.map((cells, row) => cells.map((value, column) => (row + column < 2 ? Math.max(value, 0) : value)));

export const positions = shapesOf(fc.constantFrom(0, 0, 0, WALL, 1, 2, 2, 3, 4, 5, 8), 6)
  .map(playable)
  .filter((board) => board.flat().some(Boolean));
const wallsOnly = shapesOf(fc.constantFrom(0, 0, 0, WALL), 6)
  .map(playable)
  .filter((board) => board.flat().some(Boolean));

export const variantRules = fc.record({
  rows: side(16),
  columns: side(16),
  position: fc.oneof(fc.constant(null), positions, wallsOnly),
  mergeRule: mergeRules,
  spawnRatio: fc.constantFrom('9:1', '1:1:1', 'none'),
  scoring: fc.constantFrom('merged', 'half', 'sum'),
  target: fc.constantFrom(null, 8, 'none'),
  afterWin: fc.constantFrom('ask', 'continue', 'stop'),
  maxMoves: fc.constantFrom('none', 20),
  seed: fc.nat().map(String),
});
