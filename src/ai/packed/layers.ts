// Reads the text of a 4×4 network. bench/ai/train/weights.h writes it, and describes it.
import type { Steps } from './rows.js';

/** The text has a rough layer and a fine one. These are their steps, in units. */
const LAYER_STEPS = [24, 1];

const FIRST_DIGIT = 40;
const LAST_DIGITS = 64;
const HIGHER_DIGITS = 23;

function numberReader(text: string): () => number {
  let at = 0;
  return () => {
    let higher = 0;
    while (at < text.length) {
      const digit = text.charCodeAt(at++) - FIRST_DIGIT;
      if (digit < LAST_DIGITS) return higher * LAST_DIGITS + digit;
      higher = higher * HIGHER_DIGITS + digit - LAST_DIGITS;
    }
    return -1;
  };
}

/** Calls `add` with each part of each weight that is not 0. */
export function* readLayers(text: string, add: (index: number, units: number) => void): Steps<void> {
  const lists = text.split(' ');
  for (const layer of LAYER_STEPS.keys()) {
    const step = LAYER_STEPS[layer];
    const nextGap = numberReader(lists[2 * layer]);
    const nextValue = numberReader(lists[2 * layer + 1]);
    for (let index = -1, count = 1, gap = nextGap(); gap >= 0; count++, gap = nextGap()) {
      index += gap + 1;
      const zigzag = nextValue();
      add(index, ((zigzag >> 1) + 1) * (zigzag & 1 ? -step : step));
      if (count % 1024 === 0) yield;
    }
  }
}
