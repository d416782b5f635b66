// Values every move of a position. docs/review.md defines the measures.
import { spawnChances } from '../engine/rules.js';
import type { Board } from '../engine/types.js';
import { valueMoves } from './deepen.js';
import { exactProspects } from './exact.js';
import type { Prospects } from './grades.js';
import { SurvivalSearch } from './grid/survival.js';
import { finish, learnedModels } from './models.js';
import { pack } from './packed/pack.js';
import { PackedSearch, type Model } from './packed/search.js';
import type { PlayerOptions, PlayerRules } from './player.js';
import { LAST_MOVES, ScoreSearch } from './score-search.js';
import { ILLEGAL, type Search } from './search.js';
import { tasteFor } from './tastes.js';
import { Timer, wallClock } from './timer.js';

export type { Prospects };

export interface Judge {
  /** Only the ratios between the moves of one position mean anything. */
  prospects(board: Board, budgetMs: number, movesLeft?: number): Prospects;
}

export function makeJudge(
  { size, spawnRatio, target }: PlayerRules,
  { weights, depth, clock = wallClock }: Pick<PlayerOptions, 'weights' | 'depth' | 'clock'> = {},
): Judge {
  const chances = spawnChances(spawnRatio);
  const meanSpawn = chances.reduce((sum, chance, kind) => sum + chance * (2 << kind), 0);
  const timer = new Timer(clock);
  const survival = new SurvivalSearch(size, tasteFor(size), chances, timer);
  const exact = { toTarget: exactProspects(chances, target), pastTarget: exactProspects(chances, 'none') };
  let limit = Infinity;
  const learned = learnedModels(size, target, weights)
    .map(finish)
    .map((model) => new PackedSearch(model.won ? model : limited(model, () => limit), chances, timer));

  /** Are there moves enough to gather this tile? If not, it is no measure of how they are played. */
  function isInReach(tile: number, board: Board, movesLeft: number): boolean {
    return board.flat().reduce((sum, value) => sum + value) + meanSpawn * movesLeft >= tile;
  }

  function searchFor(board: Board, movesLeft: number): Search {
    for (const search of learned) {
      const { won, scale } = search.model;
      const halves = pack(board, scale);
      if (!halves || (won && !isInReach(2 << scale.topExponent, board, movesLeft))) continue;
      if (depth !== undefined || (!won && movesLeft !== limit)) search.forget();
      limit = movesLeft;
      search.setBoard(...halves);
      return search;
    }
    survival.movesLeft = movesLeft;
    survival.setBoard(board);
    return survival;
  }

  return {
    prospects(board, budgetMs, movesLeft = Infinity) {
      if (depth === undefined) timer.start(budgetMs);
      const isEnding = movesLeft <= LAST_MOVES;
      if (size === 2 && !isEnding) {
        const cells = board.flat();
        const isAhead =
          target !== 'none' && Math.max(...cells) < target && isInReach(target, board, movesLeft);
        return (isAhead ? exact.toTarget : exact.pastTarget)(cells, movesLeft);
      }
      const search = isEnding
        ? new ScoreSearch(board, movesLeft, chances, timer)
        : searchFor(board, movesLeft);
      return valueMoves(search, timer, depth).map((value) => (value === ILLEGAL ? null : value));
    },
  };
}

/** A model of the moves to come that counts only those within a limit, as if the risk of each were the same. */
function limited(model: Model, movesLeft: () => number): Model {
  // Each of a move's four rows earns a quarter of it.
  const oneMove = 4 * model.rows.gain[0];
  return {
    ...model,
    evaluate(slots, at) {
      const expected = model.evaluate(slots, at);
      const limit = movesLeft() * oneMove;
      return limit === Infinity ? expected : Math.round(-expected * Math.expm1(-limit / expected));
    },
  };
}
