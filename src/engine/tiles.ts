import { range } from './range.js';
import type { MergeRule } from './types.js';

/** The largest value that a cell can hold. A target may lie beyond it. */
export const MAX_TILE = 2 ** 30;

/** The tiles of one merge rule. Two tiles that merge always become their sum. */
export interface TileList {
  /** The smallest first. A tile's place in this list is its rank. */
  readonly values: readonly number[];
  /** `value` is a tile. `other` may be 0, with which nothing merges. */
  canMerge(value: number, other: number): boolean;
  /** The tile that a merge makes of `value`, where that is the larger of the two. */
  after(value: number): number;
}

const doubling: TileList = {
  values: range(52).map((rank) => 2 ** (rank + 1)),
  canMerge: (value, other) => value === other && value + other <= MAX_TILE,
  after: (value) => value * 2,
};

function fibonacci(): TileList {
  const values = [1, 2];
  while (values.length < 75) values.push(values.at(-1)! + values.at(-2)!);
  const before = new Map(values.map((value, rank) => [value, values[rank - 1] ?? 1]));
  return {
    values,
    canMerge: (value, other) =>
      before.get(Math.max(value, other)) === Math.min(value, other) && value + other <= MAX_TILE,
    after: (value) => value + (before.get(value) ?? 0),
  };
}

export const TILE_LISTS: Record<MergeRule, TileList> = { double: doubling, fibonacci: fibonacci() };

/** From 0 for the smallest tile, or -1 for a value that is off the list. */
export const rankOf = (value: number, { values }: TileList): number => values.indexOf(value);

/** By ratio. */
export const nearestTile = (value: number, { values }: TileList): number =>
  values.find((tile, rank) => tile * values[rank + 1] >= value ** 2)!;
