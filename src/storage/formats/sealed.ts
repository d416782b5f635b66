// What all stored values have in common, as docs/formats.md specifies it: JSON between a tag and a checksum.
import { FormatError, seal, unseal } from '../../engine/envelope.js';

export function check(condition: unknown): asserts condition {
  if (!condition) throw new RangeError('a value is out of range');
}

export const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;

export const isDate = (text: string): boolean => /^\d{4}-\d\d-\d\d$/.test(text) && !isNaN(Date.parse(text));

/** A writer and a reader, side by side. The reader throws a FormatError for all that the writer can't have made. */
export interface Format<Value> {
  write(value: Value): string;
  read(text: string): Value;
}

interface Description<Value, Stored> {
  /** What an error calls it. */
  name: string;
  tag: string;
  store: (value: Value) => Stored;
  revive: (stored: Stored) => Value;
}

export const sealedFormat = <Value, Stored>({
  name,
  tag,
  store,
  revive,
}: Description<Value, Stored>): Format<Value> => ({
  write: (value) => seal(tag + JSON.stringify(store(value))),
  read(text) {
    const json = unseal(name, tag, text);
    try {
      return revive(JSON.parse(json) as Stored);
    } catch (cause) {
      throw new FormatError(`The ${name} is damaged: ${(cause as Error).message}`);
    }
  },
});
