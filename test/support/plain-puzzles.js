// A second, plain account of puzzles, which shares no code with the solver or the engine.

const FIBONACCI = [1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377];
const JOINS = {
  double: (a, b) => a === b,
  fibonacci: (a, b) =>
    FIBONACCI.some((value, at) => value === Math.min(a, b) && FIBONACCI[at + 1] === Math.max(a, b)),
};

export const DIRECTIONS = ['up', 'right', 'down', 'left'];

const transposed = (board) => board[0].map((_, column) => board.map((row) => row[column]));
const mirrored = (board) => board.map((row) => [...row].reverse());

function rowToLeft(row, joins, made) {
  const wall = row.indexOf(-1);
  if (wall >= 0)
    return [
      ...rowToLeft(row.slice(0, wall), joins, made),
      -1,
      ...rowToLeft(row.slice(wall + 1), joins, made),
    ];
  const waiting = row.filter(Boolean);
  return row.map(() => {
    const tile = waiting.shift() ?? 0;
    if (!waiting.length || !joins(tile, waiting[0])) return tile;
    made.push(tile + waiting.shift());
    return made.at(-1);
  });
}

/** The board after a move, and the tiles that it made. */
export function slide(board, direction, mergeRule = 'double') {
  const made = [];
  const toLeft = (rows) => rows.map((row) => rowToLeft(row, JOINS[mergeRule], made));
  const along = (rows) =>
    ['left', 'up'].includes(direction) ? toLeft(rows) : mirrored(toLeft(mirrored(rows)));
  return {
    board: ['left', 'right'].includes(direction) ? along(board) : transposed(along(transposed(board))),
    made,
  };
}

export const isSolved = (board) => board.flat().filter((value) => value > 0).length === 1;

/** The fewest moves that leave one tile, or null. */
export function plainPar(position, mergeRule) {
  const seen = new Set([`${position}`]);
  let boards = [position];
  for (let moves = 0; boards.length; moves++) {
    if (boards.some(isSolved)) return moves;
    boards = boards
      .flatMap((board) => DIRECTIONS.map((direction) => slide(board, direction, mergeRule).board))
      .filter((board) => !seen.has(`${board}`) && seen.add(`${board}`));
  }
  return null;
}

/** Plays `par` moves at random, among those with the largest merge if `isGreedy`. */
export function reachesPar({ position, par }, random, isGreedy) {
  let board = position;
  for (let moves = 0; moves < par; moves++) {
    const legal = DIRECTIONS.map((direction) => slide(board, direction)).filter(
      (next) => `${next.board}` !== `${board}`,
    );
    const largest = Math.max(...legal.flatMap(({ made }) => made));
    const choices = isGreedy && largest > 0 ? legal.filter(({ made }) => made.includes(largest)) : legal;
    board = choices[Math.floor(random() * choices.length)].board;
  }
  return isSolved(board);
}
