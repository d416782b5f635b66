import { expect, part } from './harness.js';

export const VALUES = Array.from({ length: 17 }, (_, index) => 2 << index);

export const boardOf = (values, size) =>
  Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) => values[row * size + column] ?? 0).join(' '),
  ).join('/');

/** Machado, Oliveira and Fernandes (2009), at full severity, on linear sRGB. */
const VISIONS = {
  usual: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protan: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deutan: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritan: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
};

const canvas = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
const dot = (one, other) => one.reduce((sum, value, index) => sum + value * other[index], 0);

/** Of the colour as it is painted, whatever its notation. */
export function luminance(colour, vision = 'usual') {
  canvas.clearRect(0, 0, 1, 1);
  canvas.fillStyle = colour;
  canvas.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = canvas.getImageData(0, 0, 1, 1).data;
  expect(alpha, `the opacity of ${colour}`).to.equal(255);
  const linear = [red, green, blue]
    .map((byte) => byte / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  const seen = VISIONS[vision].map((row) => Math.min(1, Math.max(0, dot(row, linear))));
  return dot(seen, [0.2126, 0.7152, 0.0722]);
}

/** Between an element's text and the background of what is `behind` it. */
export function contrastOf(element, behind = element) {
  const [darker, lighter] = [getComputedStyle(element).color, getComputedStyle(behind).backgroundColor]
    .map((colour) => luminance(colour))
    .sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

export function expectRamp(game, direction) {
  const colours = VALUES.map((value) => getComputedStyle(part(game, `tile-${value}`)).backgroundColor);
  const faults = Object.keys(VISIONS).flatMap((vision) => {
    const levels = colours.map((colour) => luminance(colour, vision) * (direction === 'darker' ? -1 : 1));
    return VALUES.filter((_, step) => levels[step] <= levels[step - 1]).map((value) => `${vision} ${value}`);
  });
  expect(faults.join(), 'tiles out of order').to.equal('');
}
