// Colours that follow from other colours, as CSS. The browser does the arithmetic, so no script watches the page.

/** Whatever uses these rules stands under this condition, or is invalid without it. */
export const CAN_FOLLOW = '@supports (color:color(from light-dark(red,red) srgb r g calc(b/2)))';

/** As it is painted: a colour outside sRGB has channels below zero, which the screen cuts off. */
const LUMINANCE = '(.2126*max(0,r) + .7152*max(0,g) + .0722*max(0,b))';

/** 1 if `sum` is above zero, else 0. */
const ifPositive = (sum: string) => `clamp(0,(${sum})*1e6,1)`;

/** The value of `--_ink`. At this luminance black and white read equally well, at 4.58:1. */
export const INK_CHANNELS = `${ifPositive(`.1791 - ${LUMINANCE}`)} `.repeat(3);

/** Black or white, whichever reads on `colour`. */
export const inkOn = (colour: string, alpha = '1'): string =>
  `color(from ${colour} srgb-linear var(--_ink)/${alpha})`;

export const mix = (base: string, other: string, percent: number): string =>
  `color-mix(in srgb,${base},${other} ${percent}%)`;

/** The average of two colours, each weighted by its alpha. */
const weighted = (one: string, other: string) => `rgb(from ${mix(one, other, 50)} r g b/1)`;

/** What the eye sees where `top`, which may be see-through, lies on `bottom`. */
export const over = (top: string, bottom: string): string =>
  weighted(
    `color(from ${top} srgb r g b/calc(alpha/(1001 - 1000*alpha)))`,
    `color(from ${bottom} srgb r g b/.001)`,
  );

/** A near-white or near-black for `text` if it is light where `usualText` is dark, or the reverse; else clear. */
export const paperFor = (text: string, usualText: string): string =>
  `color(from ${mix(inkOn(text), inkOn(usualText), 25)} srgb ${`clamp(.07,(r - .5)*9,1) `.repeat(3)}/${ifPositive('r*(1 - r) - .1')})`;

/** The accent, darkened or lightened to read on `ground`. On a mid-tone only black or white will do. */
export const readableOn = (ground: string, accent: string): string =>
  weighted(
    `oklch(from ${accent} .6 min(c,.2) h/.002)`,
    inkOn(ground, `calc(.001 + ${ifPositive(`(${LUMINANCE} - .035)*(.75 - ${LUMINANCE})`)})`),
  );
