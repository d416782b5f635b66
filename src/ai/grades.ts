// Turns prospects into grades. It holds no search, so that a page can use it apart from the worker.
import { DIRECTIONS, toBoard } from '../engine/board.js';
import { GameModel, type ReadonlyGame } from '../engine/model.js';
import type { Board, Direction } from '../engine/types.js';

/** What each move leaves to hope for, from 0 up, in the order of the engine's directions. Null where it is blocked. */
export type Prospects = (number | null)[];

export interface ReviewedMove {
  played: Direction;
  /** The move played, unless another was better. */
  best: Direction;
  /** The share of the position's prospects that the move gave away, from 0 to 1. */
  loss: number;
  grade: 'good' | 'inaccuracy' | 'mistake' | 'blunder';
}

function gradeOf(loss: number): ReviewedMove['grade'] {
  if (loss >= 0.25) return 'blunder';
  if (loss >= 0.1) return 'mistake';
  return loss >= 0.03 ? 'inaccuracy' : 'good';
}

/** What the move gave away is measured against `whole`, or else against the best move's prospects. */
export function gradeMove(prospects: Prospects, played: Direction, whole?: number): ReviewedMove {
  const most = Math.max(...prospects.map((value) => value ?? 0));
  const kept = prospects[DIRECTIONS.indexOf(played)] ?? 0;
  const loss = kept < most ? Math.min((most - kept) / (whole ?? most), 1) : 0;
  return { played, best: loss ? DIRECTIONS[prospects.indexOf(most)] : played, loss, grade: gradeOf(loss) };
}

/** Most moves are safe whatever is played, so even random play has a small mean loss. */
const LOSS_THAT_HALVES_ACCURACY = 0.02;

export function accuracyOf(moves: readonly Pick<ReviewedMove, 'loss'>[]): number {
  const meanLoss = moves.reduce((sum, { loss }) => sum + loss, 0) / (moves.length || 1);
  // Engines differ in the last digit of a power, so that is rounded away.
  return 100 * Math.fround(0.5 ** (meanLoss / LOSS_THAT_HALVES_ACCURACY));
}

/** The board before each move, edits included. `moves` counts the moves made until then. */
export function* positionsOf(
  game: ReadonlyGame,
): Generator<{ board: Board; moves: number; played: Direction }> {
  const first = game.checkpoints[0].moves;
  // Of several checkpoints after one move, the last holds the edit.
  const placed = new Map(game.checkpoints.map((checkpoint) => [checkpoint.moves, checkpoint]));
  let replay!: GameModel;
  for (const index of game.log.keys()) {
    const direction = game.log[index];
    const moves = first + index;
    const checkpoint = placed.get(moves);
    if (checkpoint) {
      replay = new GameModel(game.rules, { log: [], checkpoints: [checkpoint], assists: [], halted: false });
    }
    yield { board: toBoard(replay.cells, game.variant.grid), moves, played: DIRECTIONS[direction] };
    replay.halted = false;
    replay.move(direction);
  }
}
