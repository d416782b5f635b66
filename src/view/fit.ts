/** The share of a tile's side that its text may take. */
const ROOM = 0.82;
const LARGEST_FONT = 0.46;
/** The share of a tile's area that text on several lines may take, counting each line as one em high. */
const WRAPPED_AREA = 0.36;
/** A word longer than this, in ems, may as well be broken. */
const LONGEST_WORD = 8;

/** Digits, the space, Arabic letters, and small Latin letters but for m and w. */
const NARROW_LETTER = /[\da-ln-vx-z \u0621-\u064a]/;
/** From here on come the scripts of South and East Asia, symbols and emoji. */
const FIRST_WIDE_LETTER = '\u0800';

/** In ems, erring on the wide side, since the page chooses the font. */
function letterWidth(letter: string): number {
  if (letter >= FIRST_WIDE_LETTER) return 1.25;
  return NARROW_LETTER.test(letter) ? 0.7 : 1;
}

export const widthOf = (text: string): number =>
  [...text].reduce((sum, letter) => sum + letterWidth(letter), 0);

/** The font size at which a text fits a tile, as a share of the tile's side. It needs no layout. */
export function fitOf(text: string): number {
  const width = widthOf(text);
  const longestWord = Math.max(...text.split(' ').map(widthOf));
  const onOneLine = ROOM / width;
  const withWholeWords = ROOM / Math.min(longestWord, LONGEST_WORD);
  const onSeveralLines = Math.min(withWholeWords, Math.sqrt(WRAPPED_AREA / width));
  return Math.min(LARGEST_FONT, Math.max(onOneLine, onSeveralLines));
}
