import { type Grid, gridOf, hasWalls, openGrid } from './grid.js';
import { NO_SPAWN, spawnChances } from './spawn-ratio.js';
import { TILE_LISTS, type TileList } from './tiles.js';
import type { GameRules } from './types.js';

/** The one description of a game's board and tiles. Nothing else works out a shape, a merge or a new tile from the rules. */
export interface Variant {
  readonly grid: Grid;
  readonly tiles: TileList;
  /** The tiles that may appear after a move, the smallest first. There are none in a game with no spawn. */
  readonly spawns: readonly { value: number; chance: number }[];
  /** A merge scores the smaller of its two tiles, and not their sum. */
  readonly scoresSmaller: boolean;
}

/** What is left out is as in the classic game. */
export type VariantRules = Pick<GameRules, 'size' | 'spawnRatio'> &
  Partial<Pick<GameRules, 'rows' | 'columns' | 'position' | 'mergeRule' | 'scoring'>>;

export function variantOf(rules: VariantRules): Variant {
  const { size, rows, columns, position, mergeRule = 'double', spawnRatio, scoring } = rules;
  const tiles = TILE_LISTS[mergeRule];
  return {
    grid: position ? gridOf(position) : openGrid(rows ?? size, columns ?? size),
    tiles,
    spawns: spawnChances(spawnRatio)
      .map((chance, rank) => ({ value: tiles.values[rank], chance }))
      .filter(({ chance }) => chance),
    scoresSmaller: scoring === 'half',
  };
}

/** A square without walls, whose tiles double and keep coming. Releases before the third play nothing else. */
export const isClassic = ({ rows, position, mergeRule, spawnRatio }: VariantRules): boolean =>
  !rows && mergeRule !== 'fibonacci' && spawnRatio !== NO_SPAWN && !hasWalls(position);
