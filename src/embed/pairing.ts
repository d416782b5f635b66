// The colours that go with a page's hex colours, for browsers that can't work them out, such as Safari before 18.
// The WordPress plugin's pairing.php does the same, and a test holds the two together.

/** Red, green, blue and alpha, each from 0 to 1. */
type Colour = number[];

const HEX = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;
/** Of the light and the dark theme. A reader may have either. */
const PAPERS = ['#fbf6ee', '#17151d'];
/** At this luminance black and white read equally well, at 4.58:1. */
const MID_LUMINANCE = 0.1791;
export const MIN_CONTRAST = 4.5;
/** The first of these that is given, and not see-through, decides between light and dark. */
const DECIDING = ['background', 'color'];

function parse(hex: string): Colour {
  const digits = hex.length > 5 ? hex.slice(1) : hex.slice(1).replace(/./g, '$&$&');
  return digits
    .padEnd(8, 'f')
    .match(/../g)!
    .map((pair) => parseInt(pair, 16) / 255);
}

const over = (top: Colour, bottom: Colour): Colour =>
  bottom.map((channel, index) => (index < 3 ? top[index] * top[3] + channel * (1 - top[3]) : 1));

function luminance(colour: Colour): number {
  const [red, green, blue] = colour.map((value) =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(text: Colour, ground: Colour): number {
  const ratio = (luminance(over(text, ground)) + 0.05) / (luminance(ground) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

const readsOn = (text: Colour, ground: Colour): boolean => contrast(text, ground) >= MIN_CONTRAST;

export const contrastOf = (text: string, ground: string): number => contrast(parse(text), parse(ground));

export const isDark = (hex: string): boolean => luminance(parse(hex)) < MID_LUMINANCE;

/** Fixed colours need a fixed scheme, or the rest would turn light or dark around them from reader to reader. */
export function schemeFor(colours: Record<string, string>): 'light' | 'dark' | undefined {
  const name = DECIDING.find((each) => HEX.test(colours[each] ?? '') && parse(colours[each])[3] === 1);
  if (name) return isDark(colours[name]) === (name === 'color') ? 'light' : 'dark';
}

/** Black or white. Where that depends on the theme, `CanvasText` is black in a light one and white in a dark one. */
function inkOn(grounds: Colour[]): string {
  const dark = grounds.filter((ground) => luminance(ground) < MID_LUMINANCE);
  if (!dark.length) return '#000';
  return dark.length === grounds.length ? '#fff' : 'CanvasText';
}

/** Takes colours by their names in embed.html's query, and gives custom properties with their values. */
export function pairedProperties(colours: Record<string, string>): [string, string][] {
  const [accent, background, color] = ['accent', 'background', 'color'].map((name) =>
    HEX.test(colours[name] ?? '') ? parse(colours[name]) : undefined,
  );
  if (!accent && !background && !color) return [];

  const paper = color && inkOn([color]);
  const papers = (paper ? [paper] : PAPERS).map(parse);
  const grounds = background ? papers.map((each) => over(background, each)) : papers;
  const paired = {
    paper,
    text: background && !color ? inkOn(grounds) : undefined,
    'on-accent': accent && inkOn(grounds.map((ground) => over(accent, ground))),
    link: accent && grounds.every((ground) => readsOn(accent, ground)) ? colours.accent : inkOn(grounds),
  };
  return Object.entries(paired).flatMap(([name, value]) =>
    value ? [[`--_2048-paired-${name}`, value]] : [],
  );
}
