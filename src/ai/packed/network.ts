// A learned evaluation for 4×4: an n-tuple network that estimates how many moves are to come.
// bench/ai/train learns and writes the weights; its network.h describes their text.
import { BOTTOM, hashOf, SLOT, VALUE } from './moves.js';
import type { Scale } from './pack.js';
import { buildRows, leftColumns, mirror, rightColumns, type Steps, transposeBlocks } from './rows.js';
import type { Model } from './search.js';

/** The weights of four cells. A table has one plane for each value of its fifth cell. */
const PLANE = 1 << 16;
const TABLE = 16 * PLANE;
/** The text has one more plane in front of each table, which is added to all the others. */
const WRITTEN_TABLE = TABLE + PLANE;
/** The text has a rough layer and a fine one. These are their steps, in units. */
const LAYER_STEPS = [24, 1];
/** The weights add up to a logarithm: this many units multiply a value by e, and 0 is a typical board. */
const UNITS_PER_E = 4096;
const LOWEST_SUM = -7 * UNITS_PER_E;
const HIGHEST_SUM = 2 * UNITS_PER_E;
const MOVE = 256;
const TYPICAL = 2000 * MOVE;

/** Many lines of play lead to one board, and the weights are too large for a processor's cache. So boards are remembered. */
const RECENT_BITS = 15;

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

function* addLayer(weights: Int16Array, gaps: string, values: string, step: number): Steps<void> {
  const nextGap = numberReader(gaps);
  const nextValue = numberReader(values);
  let written = -1;
  let count = 0;
  for (let gap = nextGap(); gap >= 0; gap = nextGap()) {
    written += gap + 1;
    const zigzag = nextValue();
    const value = ((zigzag >> 1) + 1) * (zigzag & 1 ? -step : step);
    const table = Math.floor(written / WRITTEN_TABLE) * TABLE;
    const index = written % WRITTEN_TABLE;
    if (index >= PLANE) weights[table + index - PLANE] += value;
    else for (let at = table + index; at < table + TABLE; at += PLANE) weights[at] += value;
    count++;
    if (count % 1024 === 0) yield;
  }
}

/** From here on, a missing value that scaling has hidden is about to be made. */
const BEFORE_FALSE_GOAL = 16384 - 16;

/**
 * The boards that each network takes, in the order of their texts. Most games are lost while a long chain of large
 * tiles leaves little room, so the first two have learned only that, and scaling brings every such chain to them.
 * But a network that is near its goal gives up its corner, since it expects the whole chain to merge. Where scaling
 * has only made it look so, the last network plays, which sees the true values.
 */
export const NETWORK_SCALES: Scale[] = [
  { topExponent: 14, lowestGap: 4, leastSum: 32768 - 1024 + 128 },
  { topExponent: 13, lowestGap: 4, leastSum: 16384 - 1024 + 128, mostSumIfScaled: BEFORE_FALSE_GOAL },
  { topExponent: 13, lowestGap: 4, mostSumIfScaled: BEFORE_FALSE_GOAL },
  { topExponent: 14, lowestGap: 4 },
];

export function* buildNetworkModel(text: string, scale: Scale): Steps<Model> {
  const rows = yield* buildRows(4, () => 0);
  // Surviving is all that counts: each of a move's four rows earns a quarter of it.
  rows.gain.fill(MOVE / 4);
  const weights = new Int16Array(4 * TABLE);
  const lists = text.split(' ');
  for (const layer of LAYER_STEPS.keys()) {
    const step = LAYER_STEPS[layer];
    yield* addLayer(weights, lists[2 * layer], lists[2 * layer + 1], step);
  }
  const valueOfSum = new Int32Array(HIGHEST_SUM - LOWEST_SUM + 1).map(
    (_, index) => TYPICAL * Math.exp((index + LOWEST_SUM) / UNITS_PER_E),
  );

  /** Two neighbouring rows: the first with one cell of the second, and their corner square with one more. */
  const scorePair = (table: number, pair: number): number =>
    weights[table + (pair & 0xfffff)] +
    weights[table + TABLE + ((pair & 0xff) | ((pair >>> 8) & 0xff00) | ((pair & 0xf00) << 8))];

  function scoreView(top: number, bottom: number): number {
    return (
      scorePair(0, top) +
      scorePair(0, (bottom << 16) | (bottom >>> 16)) +
      scorePair(2 * TABLE, (top >>> 16) | (bottom << 16)) +
      scorePair(2 * TABLE, (bottom & 0xffff) | (top & ~0xffff))
    );
  }

  const recent = new Int32Array(SLOT << RECENT_BITS);

  return {
    size: 4,
    rows,
    evaluate(slots, at) {
      let top = slots[at];
      let bottom = slots[at + BOTTOM];
      const entry = SLOT * hashOf(top, bottom, RECENT_BITS);
      if (recent[entry] === top && recent[entry + BOTTOM] === bottom) return recent[entry + VALUE];
      recent[entry] = top;
      recent[entry + BOTTOM] = bottom;
      let units = 0;
      // One call site, so that the compiler inlines it: mirrored, transposed, and mirrored again.
      for (let view = 0; view < 4; view++) {
        units += scoreView(top, bottom);
        if (view === 1) {
          const topBlocks = transposeBlocks(top);
          const bottomBlocks = transposeBlocks(bottom);
          top = leftColumns(topBlocks, bottomBlocks);
          bottom = rightColumns(topBlocks, bottomBlocks);
        } else {
          top = mirror(top);
          bottom = mirror(bottom);
        }
      }
      recent[entry + VALUE] = valueOfSum[Math.min(Math.max(units, LOWEST_SUM), HIGHEST_SUM) - LOWEST_SUM];
      return recent[entry + VALUE];
    },
    scale,
    pruneGap: 150 * MOVE,
    hopelessGap: (depth) => (2000 * MOVE) / (depth + 1),
    rarityCost: 2,
    maxDepth: 24,
  };
}
