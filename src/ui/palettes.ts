// A palette lists the background, text, accent, board, empty cell, score box and dark tile text;
// then the tiles from 2 to 131072, and last any other tile. A star marks a background, box or tile that is dark.

const SPECTRUM =
  'a9d6ff 7fdccb b5e48c ffe066 ffb562 ff8f70 f783ac b5369b* 5b4bd6* 1864ab* 0b7268* 3d7a1a* 9a5b00* b42318*';

export const PALETTES = {
  light: `faf7f2 26222e 5b4bd6 d6cfe2 e6e1ed ede8f1 26222e fff fff0cf ${SPECTRUM} 26222e* 5f5a6b*`,
  dark: `17151d* f1edf7 b0a6ff 24202d 302b3b 2a2634* 17151d 524b63* 6b5ca0* ${SPECTRUM} f1edf7 aaa4b6`,
  contrast:
    '000* fff ff0 4d4d4d 000 262626* 000 fff ff6 6ff 6f6 ffb84d f9f 9bf f99 ' +
    'cf0 00c* 800080* 005200* 900* 004d66* 5c3d00* 40a* 80003c* 404040*',
  // The tiles are the CSS colours from ivory and lemonchiffon to cornflowerblue and plum.
  coral:
    'fffaf5 000 b83c12 8f8a86 c0c0c0 ffe4d6 000 fffff0 fffacd f0e68c ff7f50 ff6347 ff4500 f00 ff0 ' +
    'ffd700 ffa500 ff8c00 adff2f 9acd32 00ced1 6495ed dda0dd 000* 000*',
  console:
    'd3d3d3 000 004a99 b4b4b4 d2d2d2 323232* 000 fff ffffc9 ffb265 ff8001 ff4343 eb0000 ffff2d f5ee00 ' +
    '89c4ff 07e 71ff71 00b300 d9a6ff 7a1fa2* 00e0e0 ff9ed2 00407a* 323232*',
};
