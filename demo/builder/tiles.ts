import type { Checked } from './design.js';

/** The daily puzzles and the levels go up to 2048, and so does the legend of a game with no target. */
const USUAL_KINDS = 11;
/** From 2 to 131072. */
export const MOST_KINDS = 17;

export function tilesToWin({ game: { target, puzzles }, tiles }: Checked): number {
  return puzzles || target === 'none' ? USUAL_KINDS : Math.min(tiles.indexOf(target) + 1, MOST_KINDS);
}

export const tileName = (rank: number, { game, tiles }: Checked): string =>
  game.tileLabels[rank] ? `${tiles[rank]} (${game.tileLabels[rank]})` : `${tiles[rank]}`;

/** A custom property goes by a tile's place in its list, and is named as if tiles doubled. */
export const TILE_BACKGROUNDS = Array.from(
  { length: MOST_KINDS },
  (_, rank) => `tile-${2 ** (rank + 1)}-background`,
);
