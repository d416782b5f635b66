// A palette lists the background, text, accent, board, empty cell, score box and dark tile text;
// then the tiles from 2 to 131072, and last any other tile.

const SPECTRUM =
  'a9d6ff 7fdccb b5e48c ffe066 ffb562 ff8f70 f783ac b5369b 5b4bd6 1864ab 0b7268 3d7a1a 9a5b00 b42318';

export const PALETTES = {
  light: `faf7f2 26222e 5b4bd6 d6cfe2 e6e1ed ede8f1 26222e ffffff fff0cf ${SPECTRUM} 26222e 5f5a6b`,
  dark: `17151d f1edf7 b0a6ff 24202d 302b3b 2a2634 17151d 524b63 6b5ca0 ${SPECTRUM} f1edf7 aaa4b6`,
  contrast:
    '000000 ffffff ffff00 4d4d4d 000000 262626 000000 ffffff ffff66 66ffff 66ff66 ffb84d ff99ff 99bbff ff9999 ' +
    'ccff00 0000cc 800080 005200 990000 004d66 5c3d00 4400aa 80003c 404040',
  // The tiles are the CSS colours from ivory and lemonchiffon to cornflowerblue and plum.
  coral:
    'fffaf5 000000 b83c12 8f8a86 c0c0c0 ffe4d6 000000 fffff0 fffacd f0e68c ff7f50 ff6347 ff4500 ff0000 ffff00 ' +
    'ffd700 ffa500 ff8c00 adff2f 9acd32 00ced1 6495ed dda0dd 000000 000000',
  console:
    'd3d3d3 000000 004a99 b4b4b4 d2d2d2 323232 000000 ffffff ffffc9 ffb265 ff8001 ff4343 eb0000 ffff2d f5ee00 ' +
    '89c4ff 0077ee 71ff71 00b300 d9a6ff 7a1fa2 00e0e0 ff9ed2 00407a 323232',
};
