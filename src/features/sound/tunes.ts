import type { GameEvent } from '../../session/events.js';

export interface Note {
  /** In semitones above middle C. */
  pitch: number;
  /** In seconds from the start of the tune. */
  start: number;
  /** In seconds. */
  length: number;
  /** From 0 to 1. */
  volume: number;
}

const OCTAVE = 12;
const PENTATONIC = [0, 2, 4, 7, 9];
const HIGHEST_STEP = 17;
const SMALLEST_MERGE = 4;

/** Notes that start `beat` seconds apart, and overlap. */
const phrase = (pitches: number[], beat: number): Note[] =>
  pitches.map((pitch, index) => ({ pitch, start: index * beat, length: beat * 2.5, volume: 0.14 }));

const WIN_TUNE = phrase([12, 16, 19, 24, 28], 0.1);
const GAME_OVER_TUNE = phrase([7, 3, 0, -5], 0.16);
const NEW_GAME_TUNE = phrase([0, 7, 12], 0.07);
const SLIDE_NOTE: Note = { pitch: -7, start: 0, length: 0.06, volume: 0.08 };

/** Each doubling is one step up a scale in which any notes sound well together. */
function mergeNote(value: number): Note {
  const doublings = Math.round(Math.log2(value / SMALLEST_MERGE));
  const step = Math.min(Math.max(doublings, 0), HIGHEST_STEP);
  const octaves = Math.floor(step / PENTATONIC.length);
  const pitch = octaves * OCTAVE + PENTATONIC[step % PENTATONIC.length];
  return { pitch, start: 0, length: 0.18, volume: 0.16 };
}

/** One tune for all the events of one action, so that a move of many merges is no louder than a move of one. */
export function tuneFor(events: GameEvent[]): Note[] {
  const has = (type: GameEvent['type']) => events.some((event) => event.type === type);
  const merged = events.flatMap(({ type, detail }) => (type === 'merge' ? detail.value : []));
  if (has('win')) return WIN_TUNE;
  if (has('gameover')) return GAME_OVER_TUNE;
  if (merged.length > 0) return [mergeNote(Math.max(...merged))];
  if (has('move')) return [SLIDE_NOTE];
  const started = events.some(({ type, detail }) => type === 'gamechange' && detail.reason === 'new');
  return started ? NEW_GAME_TUNE : [];
}
