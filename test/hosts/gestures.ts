import { setTimeout as wait } from 'node:timers/promises';
import { untilShown } from '../support/visits.js';

const STEPS = 8;

/** A point of an element, given as shares of its width and height. */
export async function pointOn(element, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width * across, y: y + height * down };
}

export const pointInGame = async (page, selector, ...shares) =>
  pointOn(await untilShown(page, selector), ...shares);

export async function dragByMouse(page, { x, y }, across, down) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + across, y + down, { steps: STEPS });
  await page.mouse.up();
}

export async function dragByFinger(page, { x, y }, across, down) {
  const finger = await page.touchscreen.touchStart(x, y);
  for (let step = 1; step <= STEPS; step++)
    await finger.move(x + (across * step) / STEPS, y + (down * step) / STEPS);
  // A finger that rests before it lifts starts no fling, which would swallow the next touch.
  await wait(150);
  await finger.end();
}

export async function turnWheel(page, { x, y }, deltaY) {
  await page.mouse.move(x, y);
  await page.mouse.wheel({ deltaY });
}
