/** A theme's colours. Lists have spaces between their entries. */
export interface Palette {
  /** In the order of `GENERAL`. */
  general: string;
  /** The backgrounds of 2, 4, 8, … 131072, and then of all other tiles. */
  tiles: string;
  /** The text on each of those: `d` for dark, `l` for light. */
  inks: string;
}

export const GENERAL = ['paper', 'text', 'accent', 'on-accent', 'board', 'cell', 'box', 'on-box'];

/** From cream through embers to night: each tile is darker than the last. */
export const LIGHT: Palette = {
  general: '#fbf6ee #2b2033 #b8235a #fff #dfd1c0 #ebe1d3 #f0e7da #2b2033',
  tiles:
    '#fefaef #fcebb6 #ffd66f #ffba55 #ff9b4e #fc7b4c #f4595e #d42668 #b42486 #8d25a3 #6020a4 #3d2499 #192b8c #08296a #03224e #061934 #040b18 #5f5a6b',
  inks: 'dddddddlllllllllll',
};

/** The same way back: each tile glows brighter than the last. */
export const DARK: Palette = {
  general: '#17151d #f6efe6 #ffb454 #17151d #2b2638 #15131b #2b2638 #f6efe6',
  tiles:
    '#46455f #554492 #7440ab #9e3fa0 #c43d7f #e64b65 #f1624f #f77a3c #fc911d #f7ab23 #f5c40d #ebd441 #e1e363 #e0ed8d #e9f2b5 #f2f8d2 #fdfefa #aaa4b6',
  inks: 'lllllddddddddddddd',
};

/** The ramp leaps over the mid-tones, on which no text stands out. */
export const CONTRAST: Palette = {
  general: '#000 #fff #ff0 #000 #4d4d4d #000 #262626 #fff',
  tiles:
    '#ffffff #fbf984 #ffe815 #ffd24c #ffbd59 #ffa666 #fd8c7b #fd6c95 #f15cad #8b1693 #6816a1 #4118a5 #1b179c #04068f #03126b #041348 #040b22 #404040',
  inks: 'dddddddddlllllllll',
};

export const CORAL: Palette = {
  general: '#fffaf5 #000 #b83c12 #fffaf5 #8f8a86 silver #ffe4d6 #000',
  tiles:
    'ivory lemonchiffon khaki coral tomato orangered red yellow gold orange darkorange greenyellow yellowgreen darkturquoise cornflowerblue plum #000 #000',
  inks: 'ddddddddddddddddll',
};

export const CONSOLE: Palette = {
  general: '#d3d3d3 #000 #004a99 #d3d3d3 #b4b4b4 #d2d2d2 #323232 #fff',
  tiles:
    '#fff #ffffc9 #ffb265 #ff8001 #ff4343 #eb0000 #ffff2d #f5ee00 #89c4ff #07e #71ff71 #00b300 #d9a6ff #7a1fa2 #00e0e0 #ff9ed2 #00407a #323232',
  inks: 'dddddddddddddlddll',
};
