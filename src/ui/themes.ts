import type { Theme } from '../options/kinds.js';
import { PALETTES } from './palettes.js';

// Places in a palette. The first five go by their custom properties.
const ROLES = ['background', 'color', 'accent', 'board-background', 'cell-background'];
const BOX = 5;
const DARK_TEXT = 6;

const OWN_COLOURS = 17;

const isDark = (colour: string): boolean => colour.endsWith('*');

/** The CSS that gives a widget its theme. */
interface ThemeStyles {
  frame: string;
  tile(value: number): string;
}

function compose(theme: Theme): ThemeStyles {
  const follows = theme === 'auto' && CSS.supports('color:light-dark(red,red)');
  const [own, dark] = [PALETTES[theme === 'auto' ? 'light' : theme], PALETTES.dark].map((palette) =>
    palette.split(' '),
  );
  const pick = (from: (palette: string[]) => string) =>
    (follows ? `light-dark(#${from(own)},#${from(dark)})` : `#${from(own)}`).replaceAll('*', '');
  const colour = (index: number) => pick((palette) => palette[index]);
  const textOn = (index: number) => pick((palette) => (isDark(palette[index]) ? 'fff' : palette[DARK_TEXT]));

  return {
    frame:
      ROLES.map((role, index) => `--_${role}:var(--game-2048-${role},${colour(index)});`).join('') +
      `--_paper:${colour(0)};--_box:${colour(BOX)};--_on-box:${textOn(BOX)};` +
      `color-scheme:${follows ? 'inherit' : isDark(own[0]) ? 'dark' : 'light'}`,
    tile(value) {
      const rank = Math.log2(value);
      const index = DARK_TEXT + (rank % 1 || !rank || rank > OWN_COLOURS ? OWN_COLOURS + 1 : rank);
      const property = `--game-2048-tile-${value}`;
      return `background:var(${property}-background,${colour(index)});background-position:center;background-size:cover;color:var(${property}-color,${textOn(index)})`;
    },
  };
}

const composed: Partial<Record<Theme, ThemeStyles>> = {};

/** Only themes in use are ever worked out. */
export const themeOf = (theme: Theme): ThemeStyles => (composed[theme] ??= compose(theme));
