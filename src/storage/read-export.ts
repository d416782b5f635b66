// Apart from the writer, so that a page loads it only when it imports.
import { CHECKSUM_LENGTH, withChecksum } from '../engine/envelope.js';
import { parseRules, toRuleSet } from '../engine/rules.js';
import type { GameRules } from '../engine/types.js';
import type { Progress } from '../progress/progress.js';
import { check, isCount } from './checksummed.js';
import { EXPORT_TAG, reviveProgress, type StoredProgress } from './format.js';
import { isPuzzle, isSave, pathOf, PUZZLES, ruleSetName } from './keys.js';
import { type OldReader, readOldPuzzles, readOldSave } from './migrate.js';

export const MAX_PROGRESS_LENGTH = 5_000_000;

const REFUSALS = {
  'too-large': 'The progress is too large: it may hold up to 5 MB',
  foreign:
    'This is not a progress file: it takes the text that exportProgress() gives, or that Statistics saves',
  'too-new': 'The progress is from a later release',
  damaged: 'The progress is damaged',
};

/** Text that `importProgress` refuses. */
export class ProgressError extends Error {
  override name = 'FormatError';
  readonly reason: keyof typeof REFUSALS;

  constructor(reason: keyof typeof REFUSALS, detail?: string) {
    super(detail ? `${REFUSALS[reason]}: ${detail}` : REFUSALS[reason]);
    this.reason = reason;
  }
}

/** In releases 2 and 3, each item had the texts of a save's stored values, or those of the puzzles. */
type OldItem = { slot: number; rules?: unknown[] } & Record<string, string | undefined>;

function readOldItem(item: OldItem): [string, Progress][] {
  const read: OldReader = (kind, reader) => (item[kind] === undefined ? undefined : reader(item[kind]));
  if ('puzzles' in item) return readOldPuzzles(read);
  check(isCount(item.slot));
  return readOldSave(item.slot, item.rules!, read);
}

/** The player's own games set a rule set's records, so they must have been played under it. */
function checkEntry([id, { games }]: [string, Progress]): void {
  check(isSave(id) ? /^(0|[1-9]\d*):/.test(id) : !games.length);
  if (id === PUZZLES || isPuzzle(id)) return;
  const name = isSave(id) ? pathOf(id) : id;
  const ruleSet = toRuleSet(parseRules(JSON.parse(name) as GameRules));
  const isOfRuleSet = (rules: GameRules) => ruleSetName({ ...rules, seed: ruleSet.seed }) === name;
  check(isOfRuleSet(ruleSet) && games.every(({ imported, model }) => imported || isOfRuleSet(model.rules)));
}

/** Reads all of the text before any of it is used, so that it is taken whole or not at all. */
export function* readExport(text: string): Generator<void, [id: string, Progress][]> {
  if (typeof text !== 'string') throw new TypeError('Progress must be text');
  if (text.length > MAX_PROGRESS_LENGTH) throw new ProgressError('too-large');
  // An export has no line breaks of its own, so any are from an editor or from mail.
  const whole = text.replace(/[\r\n]/g, '').trim();
  const [tag] = /^x\d+-/.exec(whole) ?? [];
  if (!tag) throw new ProgressError('foreign');
  const tagged = whole.slice(0, -CHECKSUM_LENGTH);
  if (withChecksum(tagged) !== whole) throw new ProgressError('damaged', 'it is cut short or altered');
  const isOld = /^x[1-3]-/.test(tag);
  if (!isOld && tag !== EXPORT_TAG) throw new ProgressError('too-new');

  const entries: [string, Progress][] = [];
  try {
    const body = JSON.parse(tagged.slice(tag.length)) as object;
    check(body instanceof Object && Array.isArray(body) === isOld);
    for (const [id, item] of Object.entries(body)) {
      yield;
      if (isOld) entries.push(...readOldItem(item as OldItem));
      else entries.push([id, reviveProgress(item as StoredProgress)]);
    }
    entries.forEach(checkEntry);
  } catch (error) {
    throw new ProgressError('damaged', (error as Error).message);
  }
  return entries;
}
