import { seal } from '../../engine/envelope.js';
import { mergeGameLists } from '../../progress/game-list.js';
import { NO_PROGRESS, type Progress } from '../../progress/progress.js';
import { NO_RECORDS, type Records } from '../../progress/records.js';
import { NO_RESULTS, type Results } from '../../progress/results.js';
import type { SavedGame } from '../../progress/saved-game.js';
import { spare } from '../../progress/versions.js';
import { type Address, isVariantAt, nameAt } from '../address.js';
import { KEPT_FORMAT, MORE_KEPT_FORMAT, SAVE_FORMAT, VARIANT_SAVE_FORMAT } from './games.js';
import { isVariant, keptForRelease2, withTimes } from './older-releases.js';
import { RECORD_TIMES_FORMAT, RECORDS_FORMAT } from './records.js';
import { RESULTS_FORMAT } from './results.js';
import type { Format } from './sealed.js';

/** The pieces in which progress is stored and exported. Each names its stored key. */
export type Piece = 'game' | 'game2' | 'kept' | 'more' | 'best' | 'when' | 'stats';

export type PieceReader = <Value>(piece: Piece, format: Format<Value>) => Value | undefined;

/** Without the results, which can be long. `knownTimes` stands in where the records have no times. */
export function readGamesAndRecords(read: PieceReader, knownTimes?: Records): Progress {
  const best = read('best', RECORDS_FORMAT);
  const records = best ? withTimes(best, read('when', RECORD_TIMES_FORMAT) ?? knownTimes) : NO_RECORDS;
  const current = read('game', SAVE_FORMAT) ?? [];
  const { games, retired } = read('kept', KEPT_FORMAT) ?? NO_PROGRESS;
  const hasResult = (id: string) => readResults(read).has(id);
  const more = (read('more', MORE_KEPT_FORMAT) ?? []).map((game) => spare(game, retired, hasResult));
  const others = [...(read('game2', VARIANT_SAVE_FORMAT) ?? []), ...more, ...games];
  const list = mergeGameLists({ games: current, retired }, { games: others, retired: [] });
  return { ...list, records, results: NO_RESULTS };
}

export const readResults = (read: PieceReader): Results => read('stats', RESULTS_FORMAT) ?? NO_RESULTS;

export const readPieces = (read: PieceReader): Progress => ({
  ...readGamesAndRecords(read),
  results: readResults(read),
});

/** An untouched game is stored only to keep the place in front of others. */
const isWorthStoring = (games: SavedGame[]): boolean => games.length > 1 || !!games[0]?.stints.length;

/** Each gives null where there is nothing to store. `game` and `kept` hold only what release 2 can play. */
export const PIECE_WRITERS: Record<Piece, (progress: Progress) => string | null> = {
  game({ games }) {
    const classic = games.filter((game) => !isVariant(game));
    return isWorthStoring(classic) ? SAVE_FORMAT.write(classic) : null;
  },
  game2: ({ games }) =>
    isWorthStoring(games) && isVariant(games[0]) ? VARIANT_SAVE_FORMAT.write(games) : null,
  kept({ games, retired }) {
    const kept = keptForRelease2(games);
    return kept.length || retired.length ? KEPT_FORMAT.write({ games: kept, retired }) : null;
  },
  more: ({ games }) =>
    games.length - 1 > keptForRelease2(games).length ? MORE_KEPT_FORMAT.write(games.slice(1)) : null,
  best: ({ records }) =>
    records.tile || records.score || records.clearings ? RECORDS_FORMAT.write(records) : null,
  when: ({ records }) => (records.setAt || records.clearedAt ? RECORD_TIMES_FORMAT.write(records) : null),
  stats: ({ results }) => (results.size ? RESULTS_FORMAT.write(results) : null),
};

/** Release 2 reads only the first. */
export const EXPORT_TAGS = { classic: 'x1-', withVariants: 'x2-', withPuzzles: 'x3-' };

/** One save in an export. `slot` is its seat, and `rules` the rule set's name without its storage key. */
export type ExportedSave = { slot: number; rules: unknown[] } & Partial<Record<Piece, string>>;

/** In an export, it follows the saves. */
export type ExportedPuzzles = { puzzles: string };

/** Its reader loads on first use, in features/transfer/import-progress.ts. */
export function writeExport(saves: [Address, Progress][], puzzles?: string): string {
  let tag = EXPORT_TAGS.classic;
  const exported = saves.flatMap(([address, progress]): ExportedSave | [] => {
    const [, ...rules] = JSON.parse(nameAt(address)) as unknown[];
    const pieces = Object.entries(PIECE_WRITERS)
      .map(([piece, write]) => [piece, write(progress)] as const)
      .filter(([, text]) => text);
    if (!pieces.length) return [];
    if (isVariantAt(address) || progress.games.some(isVariant)) tag = EXPORT_TAGS.withVariants;
    return { slot: parseInt(address), rules, ...Object.fromEntries(pieces) };
  });
  if (!puzzles) return seal(tag + JSON.stringify(exported));
  return seal(EXPORT_TAGS.withPuzzles + JSON.stringify([...exported, { puzzles }]));
}
