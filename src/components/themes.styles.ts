import { css } from 'lit';

// `--_paper` is a theme's own background, `--_box` fills score boxes and buttons, `--_ink` is the text on
// a light box or tile, and `--_on-x` is the text on `--_x`.
export const themeStyles = css`
  /* A page's custom properties come before the theme. */
  .frame {
    --_background: var(--game-2048-background, var(--_paper));
    --_color: var(--game-2048-color, var(--_theme-color));
    --_accent: var(--game-2048-accent, var(--_theme-accent));
    --_board-background: var(--game-2048-board-background, var(--_theme-board));
    --_cell-background: var(--game-2048-cell-background, var(--_theme-cell));
    --_on-accent: var(--_background);
    --_accent-text: var(--_accent);
    --_muted: var(--_color);
    --_line: var(--_board-background);
    /* Twice, since a page may make its background see-through. */
    --_solid-background: linear-gradient(var(--_background), var(--_background)), var(--_paper);
  }

  /* The light theme. The others keep whatever they don't set. */
  .frame {
    color-scheme: light;
    --_paper: #faf7f2;
    --_theme-color: #26222e;
    --_theme-accent: #5b4bd6;
    --_theme-board: #d6cfe2;
    --_theme-cell: #e6e1ed;
    --_box: #ede8f1;
    --_on-box: var(--_ink);
    --_ink: #26222e;
    --_tile-2: white;
    --_tile-4: #fff0cf;
    --_tile-8: #a9d6ff;
    --_tile-16: #7fdccb;
    --_tile-32: #b5e48c;
    --_tile-64: #ffe066;
    --_tile-128: #ffb562;
    --_tile-256: #ff8f70;
    --_tile-512: #f783ac;
    --_tile-1024: #b5369b;
    --_tile-2048: #5b4bd6;
    --_tile-4096: #1864ab;
    --_tile-8192: #0b7268;
    --_tile-16384: #3d7a1a;
    --_tile-32768: #9a5b00;
    --_tile-65536: #b42318;
    --_tile-131072: #26222e;
    --_tile-other: #5f5a6b;
    --_on-tile-2: var(--_ink);
    --_on-tile-4: var(--_ink);
    --_on-tile-8: var(--_ink);
    --_on-tile-16: var(--_ink);
    --_on-tile-32: var(--_ink);
    --_on-tile-64: var(--_ink);
    --_on-tile-128: var(--_ink);
    --_on-tile-256: var(--_ink);
    --_on-tile-512: var(--_ink);
    --_on-tile-1024: white;
    --_on-tile-2048: white;
    --_on-tile-4096: white;
    --_on-tile-8192: white;
    --_on-tile-16384: white;
    --_on-tile-32768: white;
    --_on-tile-65536: white;
    --_on-tile-131072: white;
    --_on-tile-other: white;
  }

  .frame[data-theme='dark'] {
    color-scheme: dark;
    --_paper: #17151d;
    --_theme-color: #f1edf7;
    --_theme-accent: #b0a6ff;
    --_theme-board: #24202d;
    --_theme-cell: #302b3b;
    --_box: #2a2634;
    --_on-box: white;
    --_ink: #17151d;
    --_tile-2: #524b63;
    --_tile-4: #6b5ca0;
    --_tile-131072: #f1edf7;
    --_tile-other: #aaa4b6;
    --_on-tile-2: white;
    --_on-tile-4: white;
    --_on-tile-131072: var(--_ink);
    --_on-tile-other: var(--_ink);
  }

  /* Without light-dark(), auto stays light. */
  @supports (color: light-dark(white, black)) {
    .frame[data-theme='auto'] {
      color-scheme: inherit;
      --_paper: light-dark(#faf7f2, #17151d);
      --_theme-color: light-dark(#26222e, #f1edf7);
      --_theme-accent: light-dark(#5b4bd6, #b0a6ff);
      --_theme-board: light-dark(#d6cfe2, #24202d);
      --_theme-cell: light-dark(#e6e1ed, #302b3b);
      --_box: light-dark(#ede8f1, #2a2634);
      --_on-box: light-dark(var(--_ink), white);
      --_ink: light-dark(#26222e, #17151d);
      --_tile-2: light-dark(white, #524b63);
      --_tile-4: light-dark(#fff0cf, #6b5ca0);
      --_tile-131072: light-dark(#26222e, #f1edf7);
      --_tile-other: light-dark(#5f5a6b, #aaa4b6);
      --_on-tile-2: light-dark(var(--_ink), white);
      --_on-tile-4: light-dark(var(--_ink), white);
      --_on-tile-131072: light-dark(white, var(--_ink));
      --_on-tile-other: light-dark(white, var(--_ink));
    }
  }

  .frame[data-theme='contrast'] {
    color-scheme: dark;
    --_paper: black;
    --_theme-color: white;
    --_theme-accent: #ff0;
    --_theme-board: #4d4d4d;
    --_theme-cell: black;
    --_box: #262626;
    --_on-box: white;
    --_ink: black;
    --_tile-2: white;
    --_tile-4: #ff6;
    --_tile-8: #6ff;
    --_tile-16: #6f6;
    --_tile-32: #ffb84d;
    --_tile-64: #f9f;
    --_tile-128: #9bf;
    --_tile-256: #f99;
    --_tile-512: #cf0;
    --_tile-1024: #00c;
    --_tile-2048: #800080;
    --_tile-4096: #005200;
    --_tile-8192: #900;
    --_tile-16384: #004d66;
    --_tile-32768: #5c3d00;
    --_tile-65536: #40a;
    --_tile-131072: #80003c;
    --_tile-other: #404040;
  }

  .frame[data-theme='coral'] {
    color-scheme: light;
    --_paper: #fffaf5;
    --_theme-color: black;
    --_theme-accent: #b83c12;
    --_theme-board: #8f8a86;
    --_theme-cell: silver;
    --_box: #ffe4d6;
    --_ink: black;
    --_tile-2: ivory;
    --_tile-4: lemonchiffon;
    --_tile-8: khaki;
    --_tile-16: coral;
    --_tile-32: tomato;
    --_tile-64: orangered;
    --_tile-128: red;
    --_tile-256: yellow;
    --_tile-512: gold;
    --_tile-1024: orange;
    --_tile-2048: darkorange;
    --_tile-4096: greenyellow;
    --_tile-8192: yellowgreen;
    --_tile-16384: darkturquoise;
    --_tile-32768: cornflowerblue;
    --_tile-65536: plum;
    --_tile-131072: black;
    --_tile-other: black;
    --_on-tile-1024: var(--_ink);
    --_on-tile-2048: var(--_ink);
    --_on-tile-4096: var(--_ink);
    --_on-tile-8192: var(--_ink);
    --_on-tile-16384: var(--_ink);
    --_on-tile-32768: var(--_ink);
    --_on-tile-65536: var(--_ink);
  }

  .frame[data-theme='console'] {
    color-scheme: light;
    --_paper: #d3d3d3;
    --_theme-color: black;
    --_theme-accent: #004a99;
    --_theme-board: #b4b4b4;
    --_theme-cell: #d2d2d2;
    --_box: #323232;
    --_on-box: white;
    --_ink: black;
    --_tile-2: white;
    --_tile-4: #ffffc9;
    --_tile-8: #ffb265;
    --_tile-16: #ff8001;
    --_tile-32: #ff4343;
    --_tile-64: #eb0000;
    --_tile-128: #ffff2d;
    --_tile-256: #f5ee00;
    --_tile-512: #89c4ff;
    --_tile-1024: #07e;
    --_tile-2048: #71ff71;
    --_tile-4096: #00b300;
    --_tile-8192: #d9a6ff;
    --_tile-16384: #7a1fa2;
    --_tile-32768: #00e0e0;
    --_tile-65536: #ff9ed2;
    --_tile-131072: #00407a;
    --_tile-other: #323232;
    --_on-tile-1024: var(--_ink);
    --_on-tile-2048: var(--_ink);
    --_on-tile-4096: var(--_ink);
    --_on-tile-8192: var(--_ink);
    --_on-tile-32768: var(--_ink);
    --_on-tile-65536: var(--_ink);
  }
`;

const LARGEST_THEMED_TILE = 131072;

/** The themes have a colour for each power of two from 2 up to a limit, and one for all other tiles. */
const hasOwnColour = (value: number): boolean =>
  value >= 2 && value <= LARGEST_THEMED_TILE && Number.isInteger(Math.log2(value));

/** The inline style of a tile. It serves in every theme, and a page's custom properties come first. */
export function tileStyle(value: number): string {
  const name = hasOwnColour(value) ? value : 'other';
  return [
    `background: var(--game-2048-tile-${value}-background, var(--_tile-${name}))`,
    'background-position: center',
    'background-size: cover',
    `color: var(--game-2048-tile-${value}-color, var(--_on-tile-${name}))`,
  ].join('; ');
}
