// Values every move of a position. docs/review.md defines the measures.
import { sumOfTiles } from '../engine/board.js';
import { finish } from '../engine/finish.js';
import { sumOf } from '../engine/range.js';
import { spawnChances } from '../engine/spawn-ratio.js';
import type { Board } from '../engine/types.js';
import { variantOf } from '../engine/variant.js';
import { valueMoves } from './deepen.js';
import { exactProspects } from './exact.js';
import type { Prospects } from './grades.js';
import { NoSpawnSearch } from './grid/no-spawn.js';
import { SurvivalSearch } from './grid/survival.js';
import { learnedModels } from './models.js';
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
  rules: PlayerRules,
  { weights, depth, clock = wallClock }: Pick<PlayerOptions, 'weights' | 'depth' | 'clock'> = {},
): Judge {
  const { size, spawnRatio, target } = rules;
  const variant = variantOf(rules);
  const chances = spawnChances(spawnRatio);
  const meanSpawn = sumOf(variant.spawns.map(({ value, chance }) => value * chance));
  const timer = new Timer(clock);
  const survival = new SurvivalSearch(variant, tasteFor(rules), timer);
  const exact = { toTarget: exactProspects(variant, target), pastTarget: exactProspects(variant, 'none') };
  let limit = Infinity;
  const learned = learnedModels(rules, weights)
    .map(finish)
    .map((model) => new PackedSearch(model.won ? model : limited(model, () => limit), chances, timer));

  /** Are there moves enough to gather this tile? If not, it is no measure of how they are played. */
  function isInReach(tile: number, board: Board, movesLeft: number): boolean {
    return sumOfTiles(board.flat()) + meanSpawn * movesLeft >= tile;
  }

  function searchFor(board: Board, movesLeft: number): Search {
    if (!variant.spawns.length) return new NoSpawnSearch(board, movesLeft, variant, target, timer);
    if (movesLeft <= LAST_MOVES) return new ScoreSearch(board, movesLeft, variant, timer);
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
      if (size === 2 && variant.spawns.length && movesLeft > LAST_MOVES) {
        const cells = board.flat();
        const isAhead =
          target !== 'none' && Math.max(...cells) < target && isInReach(target, board, movesLeft);
        return (isAhead ? exact.toTarget : exact.pastTarget)(cells, movesLeft);
      }
      return valueMoves(searchFor(board, movesLeft), timer, depth).map((value) =>
        value === ILLEGAL ? null : value,
      );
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
