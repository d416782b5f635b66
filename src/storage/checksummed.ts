// What all stored values have in common, as docs/formats.md specifies it: JSON between a tag and a checksum.
import { FormatError, withChecksum, readChecksummed } from '../engine/envelope.js';

export function check(condition: unknown): asserts condition {
  if (!condition) throw new RangeError('a value is out of range');
}

export const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;
export const isDate = (text: string): boolean => /^\d{4}-\d\d-\d\d$/.test(text) && !isNaN(Date.parse(text));

export const writeJson = (tag: string, value: unknown): string => withChecksum(tag + JSON.stringify(value));

/** Makes a reader that throws a FormatError for all that `revive` refuses. */
export const jsonReader =
  <Stored, Value>(tag: string, revive: (stored: Stored) => Value) =>
  (text: string): Value => {
    const json = readChecksummed('save', tag, text);
    try {
      return revive(JSON.parse(json) as Stored);
    } catch (cause) {
      throw new FormatError(`The save is damaged: ${(cause as Error).message}`);
    }
  };
