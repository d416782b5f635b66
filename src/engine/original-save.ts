import { FormatError } from './envelope.js';
import { GameModel } from './model.js';
import { resolveRules } from './resolve-rules.js';
import type { Board } from './types.js';
import { parse, wholeNumber } from './values.js';

/** `localStorage.gameState` of Gabriele Cirulli's original 2048. Its cells are stored column first. */
interface GameState {
  grid: { cells: ({ value: number } | null)[][] };
  score: number;
  won?: boolean;
  keepPlaying?: boolean;
}

const MAX_LENGTH = 100_000;

const toRows = (columns: GameState['grid']['cells']): Board =>
  columns.map((_, row) => columns.map((column) => (column[row] ? column[row].value : 0)));

/** Takes over a game of the original. How it got there is unknown, so it counts as an edit. */
export function readOriginalSave(json: string, { seed }: { seed?: string } = {}): GameModel {
  try {
    if (json.length > MAX_LENGTH) throw new RangeError('it is too long');
    const { grid, score, won, keepPlaying } = JSON.parse(json) as GameState;
    if (!Array.isArray(grid?.cells)) throw new TypeError('it has no grid');
    const size = grid.cells.length;
    const game = new GameModel(resolveRules({ size, target: 2048, seed }));
    if (grid.cells.some((column) => column?.length !== size)) throw new TypeError('its grid is not square');
    game.score = parse('score', wholeNumber(0, Number.MAX_SAFE_INTEGER), score);
    game.won = won === true;
    game.edit(toRows(grid.cells));
    game.halted = game.won && keepPlaying !== true;
    return game;
  } catch (cause) {
    throw new FormatError(`This is not a gameState of the original 2048: ${(cause as Error).message}`, {
      cause,
    });
  }
}
