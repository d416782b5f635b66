import { CHECKSUM_LENGTH, seal } from '../../engine/envelope.js';
import type { GameModel } from '../../engine/model.js';
import { parseRules, toRuleSet } from '../../engine/rules.js';
import type { GameRules } from '../../engine/types.js';
import type { Services } from '../../loading/services.js';
import { ruleSetName } from '../../storage/address.js';
import { ALL_RULES_IN_KEY } from '../../storage/formats/older-releases.js';
import {
  EXPORT_TAGS,
  type ExportedPuzzles,
  type ExportedSave,
  readPieces,
} from '../../storage/formats/progress.js';
import { check, isCount } from '../../storage/formats/sealed.js';
import type { GameStore, Receipt, Save } from '../../store/game-store.js';
import { inSlices } from '../../platform/slices.js';

export const MAX_PROGRESS_LENGTH = 5_000_000;

const REFUSALS = {
  'too-large': 'The progress is too large: it may hold up to 5 MB',
  foreign: `This is not exported progress, which starts with "${EXPORT_TAGS.classic}" or "${EXPORT_TAGS.withVariants}"`,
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

function unwrap(text: string): string {
  if (typeof text !== 'string') throw new TypeError('Progress must be text');
  if (text.length > MAX_PROGRESS_LENGTH) throw new ProgressError('too-large');
  // An export has no line breaks of its own, so any are from an editor or from mail.
  const sealed = text.replace(/[\r\n]/g, '').trim();
  if (!/^x\d+-/.test(sealed)) throw new ProgressError('foreign');
  const tagged = sealed.slice(0, -CHECKSUM_LENGTH);
  if (seal(tagged) !== sealed) throw new ProgressError('damaged', 'it is cut short or altered');
  const tag = Object.values(EXPORT_TAGS).find((known) => tagged.startsWith(known));
  if (!tag) throw new ProgressError('too-new');
  return tagged.slice(tag.length);
}

const readRuleSet = (values: unknown[]): GameRules =>
  toRuleSet(parseRules(Object.fromEntries(ALL_RULES_IN_KEY.map((name, index) => [name, values[index]]))));

function readSave(exported: ExportedSave, storageKey: string): Save {
  const ruleSet = readRuleSet(exported.rules);
  const progress = readPieces((piece, format) =>
    exported[piece] ? format.read(exported[piece]) : undefined,
  );
  // The player's own games set this rule set's records, so they must have been played under it.
  const name = ruleSetName(storageKey, ruleSet);
  const isOfRuleSet = ({ rules }: GameModel) =>
    ruleSetName(storageKey, { ...rules, seed: ruleSet.seed }) === name;
  check(
    isCount(exported.slot) && progress.games.every(({ imported, model }) => imported || isOfRuleSet(model)),
  );
  return [`${exported.slot}:${name}`, progress];
}

/** Reads all of the text before any of it is used, so that it is taken whole or not at all. */
function* readExport(text: string, storageKey: string): Generator<void, { saves: Save[]; puzzles?: string }> {
  const json = unwrap(text);
  const saves: Save[] = [];
  let puzzles: string | undefined;
  try {
    const exported = JSON.parse(json) as (ExportedSave | ExportedPuzzles)[];
    check(Array.isArray(exported));
    for (const entry of exported) {
      yield;
      if ('puzzles' in entry) puzzles = entry.puzzles;
      else saves.push(readSave(entry, storageKey));
    }
  } catch (error) {
    throw new ProgressError('damaged', (error as Error).message);
  }
  return { saves, puzzles };
}

export async function importProgress(
  store: GameStore,
  text: string,
  storageKey: string,
  loadPuzzles?: Services['loadPuzzles'],
): Promise<Receipt> {
  const { saves, puzzles } = await inSlices(readExport(text, storageKey));
  if (puzzles !== undefined) {
    const keeper = await loadPuzzles!();
    try {
      keeper.importResults(puzzles, storageKey);
    } catch (error) {
      throw new ProgressError('damaged', (error as Error).message);
    }
  }
  return inSlices(store.receive(saves));
}
