import { check, jsonReader, writeJson } from './checksummed.js';

/** For each setting: the player's choice, and the page's value when it was made. */
export type Choices = Record<
  string,
  [choice: unknown, pageValue?: unknown, inPagesOwnPanel?: true] | undefined
>;

const TAG = 'p1-';

export const writeSettings = (choices: Choices): string => writeJson(TAG, choices);

export const readSettings = jsonReader(TAG, (choices: Choices): Choices => {
  check(Object.values(choices).every(Array.isArray));
  return { ...choices };
});
