// Values every move of a position. docs/review.md defines the measures.
import { sumOfTiles } from '../engine/board.js';
import { finish } from '../engine/finish.js';
import { sumOf } from '../engine/range.js';
import { spawnChances } from '../engine/spawn-ratio.js';
import type { Board } from '../engine/types.js';
import { variantOf } from '../engine/variant.js';
import { valueMoves } from './iterative-deepening.js';
import { exactProspects } from './exact.js';
import type { Prospects } from './grades.js';
import { NoSpawnSearch } from './grid/no-spawn.js';
import { SurvivalSearch } from './grid/survival.js';
import { LAST_MOVES } from './last-moves.js';
import { endingModels, learnedModels, needsEndings } from './models.js';
import { pack } from './packed/pack.js';
import { PackedSearch, type Model } from './packed/search.js';
import type { PlayerOptions, PlayerRules } from './player.js';
import { ScoreSearch } from './score-search.js';
import { ILLEGAL, type Search } from './search.js';
import { heuristicWeightsFor } from './heuristic-weights.js';
import { Timer, workClock } from './timer.js';

export type { Prospects };

export interface Judge {
  /**
   * The same question always gets the same answer. With `goesOn`, a learned search adds to what it has just seen.
   * But for the last moves, which are valued in points, only the ratios between the moves of one position mean anything.
   */
  prospects(board: Board, budgetMs: number, movesLeft?: number, goesOn?: boolean): Prospects;
}

export function makeJudge(
  rules: PlayerRules,
  { weights, depth }: Pick<PlayerOptions, 'weights' | 'depth'> = {},
): Judge {
  const { size, spawnRatio, target } = rules;
  const variant = variantOf(rules);
  const chances = spawnChances(spawnRatio);
  const meanSpawn = sumOf(variant.spawns.map(({ value, chance }) => value * chance));
  /** Where the score is the sum of the board, merges make no points, and only new tiles do. */
  const pointsPerMove = rules.scoring === 'sum' ? meanSpawn : undefined;
  const timer = new Timer(workClock);
  const survival = new SurvivalSearch(variant, heuristicWeightsFor(rules), timer);
  const exact = { toTarget: exactProspects(variant, target), pastTarget: exactProspects(variant, 'none') };
  let limit = Infinity;
  const learned = learnedModels(rules, weights)
    .map(finish)
    .map((model) => new PackedSearch(model.won ? model : limited(model, () => limit), chances, timer));
  let withEndings: PackedSearch[] | undefined;

  function learnedFor(board: Board): PackedSearch[] {
    if (!needsEndings(board)) return learned;
    return (withEndings ??= [
      ...endingModels(rules, weights).map((steps) => new PackedSearch(finish(steps), chances, timer)),
      ...learned,
    ]);
  }

  /** Are there moves enough to gather this tile? If not, it is no measure of how they are played. */
  function isInReach(tile: number, board: Board, movesLeft: number): boolean {
    return sumOfTiles(board.flat()) + meanSpawn * movesLeft >= tile;
  }

  function searchFor(board: Board, movesLeft: number, goesOn: boolean): Search {
    if (!variant.spawns.length) return new NoSpawnSearch(board, movesLeft, variant, target, timer);
    if (movesLeft <= LAST_MOVES) return new ScoreSearch(board, movesLeft, variant, timer, pointsPerMove);
    for (const search of learnedFor(board)) {
      const { won, scale } = search.model;
      const halves = pack(board, scale);
      if (!halves || (won && !isInReach(2 << scale.topExponent, board, movesLeft))) continue;
      if (!goesOn) search.forget();
      limit = movesLeft;
      search.setBoard(...halves);
      if (search.isTrusted()) return search;
    }
    survival.movesLeft = movesLeft;
    survival.setBoard(board);
    return survival;
  }

  return {
    prospects(board, budgetMs, movesLeft = Infinity, goesOn = false) {
      if (depth === undefined) timer.start(budgetMs);
      if (size === 2 && variant.spawns.length && movesLeft > LAST_MOVES) {
        const cells = board.flat();
        const isAhead =
          target !== 'none' && Math.max(...cells) < target && isInReach(target, board, movesLeft);
        return (isAhead ? exact.toTarget : exact.pastTarget)(cells, movesLeft);
      }
      // Engines differ in the last digit of a power, so that is rounded away.
      return valueMoves(searchFor(board, movesLeft, goesOn), timer, depth).map((value) =>
        value === ILLEGAL ? null : Math.fround(value),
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
