// Reads what releases 1 to 3 stored and exported. Nothing writes these formats.
import { RULE_ORDER } from '../engine/code.js';
import { dateAt } from '../engine/dates.js';
import { parseRules, toRuleSet } from '../engine/rules.js';
import type { GameRules } from '../engine/types.js';
import { getOrAdd } from '../platform/maps.js';
import { asFinished } from '../progress/finished-games.js';
import { mergeProgress, NO_PROGRESS, type Progress } from '../progress/progress.js';
import type { PuzzleResult } from '../progress/puzzle-results.js';
import { clearRecords, NO_RECORDS } from '../progress/records.js';
import { offerAfter } from '../progress/resume-target.js';
import { idFrom, type SavedGame, type VersionVector } from '../progress/saved-game.js';
import { spare } from '../progress/versions.js';
import { check, isCount, jsonReader } from './checksummed.js';
import { reviveProgress, type StoredProgress } from './format.js';
import { PUZZLES, ruleSetName, saveId } from './keys.js';
import type { SafeStorage } from './safe-storage.js';
import { reviveGame, type StoredGame } from './stored-game.js';

/** Reads one value by the kind that began its key, or that named it in an export. */
export type OldReader = <Value>(kind: string, reader: (text: string) => Value) => Value | undefined;

/** Old values that are migrated together. */
interface OldGroup {
  keys: string[];
  read(): [id: string, Progress][];
}

interface OldGame extends Omit<StoredGame, 'version'> {
  stints?: VersionVector;
  limits?: Partial<GameRules>;
  takenOver?: boolean;
  reviewed?: boolean;
  newBest?: boolean;
}

const OLD_KEY = /^(?:v-)?(game2?|kept|more|best|when|stats):(?:(\d+):)?(\[.*\])$/s;
const RULES_IN_KEY = [...RULE_ORDER, 'rows', 'columns', 'mergeRule'];

/** Release 1 stored no id and no version, so those follow from the game's rules and its place in the save. */
function readGame({ stints, limits, takenOver, reviewed, newBest, ...old }: OldGame, place = 0): SavedGame {
  const id = old.id ?? idFrom(old.rules, old.imported, place);
  const game = reviveGame({
    played: old.id ? undefined : old.moves > 0 && !old.assists.includes('autoplay'),
    ...old,
    id,
    version: stints ?? [[idFrom(id, old.log, old.checkpoints), 1]],
    rules: { ...old.rules, ...limits },
    lookedAhead: reviewed,
  });
  if (takenOver) game.model.assist('takeover');
  if (newBest) game.recordScore ??= game.model.score;
  return game;
}

/** Release 1 put its kept games behind the current one, which offered the first of them back. */
function readCurrent([time, ...old]: [number, ...OldGame[]]): Progress {
  const games = old.map((game, place) => readGame({ ...game, touchedAt: Math.max(time - place, 0) }, place));
  if (games[1]) games[0].offer = offerAfter([games[1]], games[0]);
  return { ...NO_PROGRESS, games };
}

const readKept = ({ games, retired }: { games: OldGame[]; retired: VersionVector }): Progress => ({
  ...reviveProgress({ tombstones: retired }),
  games: games.map(readGame),
});

function threeCounts(values: number[]): number[] {
  check(values.length === 3 && values.every(isCount));
  return values;
}

function readRecords(read: OldReader): Progress['records'] {
  const [score, tile, clearings] = read('best', jsonReader('r1-', threeCounts)) ?? [0, 0, 0];
  const [setAt, clearedAt, timedClearings] = read('when', jsonReader('w1-', threeCounts)) ?? [
    0,
    0,
    clearings,
  ];
  const times = { ...NO_RECORDS, setAt, clearedAt };
  // Release 1 counted its clearings, but didn't note their times.
  const cleared = (clearings > timedClearings ? clearRecords(times, 0) : times).clearedAt;
  return { score, tile, clearedAt: cleared, setAt: score || tile ? Math.max(setAt, cleared) : 0 };
}

/** A save and its rule set's totals. `rules` are the values that followed the storage key in their keys. */
export function readOldSave(index: number, rules: unknown[], read: OldReader): [string, Progress][] {
  const ruleSet = toRuleSet(
    parseRules(Object.fromEntries(rules.map((value, at) => [RULES_IN_KEY[at], value]))),
  );
  const readStats = jsonReader('t1-', (results: StoredProgress['results']) => reviveProgress({ results }));
  const { results } = read('stats', readStats) ?? NO_PROGRESS;
  const kept = read('kept', jsonReader('k1-', readKept)) ?? NO_PROGRESS;
  // Release 2 knew nothing of these, and left a tombstone for each game that it had no room for.
  const more =
    read(
      'more',
      jsonReader('m1-', (games: OldGame[]) => games.map(readGame)),
    ) ?? [];
  const variant = read('game2', jsonReader('s2-', readCurrent))?.games ?? [];
  const save = mergeProgress(read('game', jsonReader('s1-', readCurrent)) ?? NO_PROGRESS, {
    ...kept,
    games: [...variant, ...more.map((game) => spare(game, kept.tombstones, results)), ...kept.games],
  });
  const finished = save.games.flatMap((game) =>
    asFinished(game, () => results.get(game.id)?.date ?? dateAt(game.touchedAt, 'local')),
  );
  const name = ruleSetName(ruleSet);
  return [
    [saveId(index, name), save],
    [name, { ...NO_PROGRESS, records: readRecords(read), results, finished }],
  ];
}

type Attempt = [key: string, ...NonNullable<PuzzleResult['migrated']>];

export function readOldPuzzles(read: OldReader): [string, Progress][] {
  const readResults = (puzzles: StoredProgress['puzzles']) => reviveProgress({ puzzles });
  const readAttempts = (attempts: Attempt[]) =>
    readResults(attempts.map(([key, ...game]) => [key, 0, 0, 0, 0, game]));
  const results = read('puzzles', jsonReader('z1-', readResults)) ?? NO_PROGRESS;
  return [
    [PUZZLES, mergeProgress(results, read('attempts', jsonReader('a1-', readAttempts)) ?? NO_PROGRESS)],
  ];
}

/** All old values of one storage key. */
export function findOldValues(storage: SafeStorage, storageKey: string): OldGroup[] {
  const start = `[${JSON.stringify(storageKey)},`;
  const keysByGroup = new Map<string, Record<string, string>>();
  const keysOf = (group: string) => getOrAdd<string, Record<string, string>>(keysByGroup, group, () => ({}));
  for (const key of storage.keys()) {
    const [, kind, index = '0', name] = OLD_KEY.exec(key) ?? [];
    if (name?.startsWith(start)) keysOf(`[${index},${name.slice(start.length)}`)[kind] = key;
    for (const kind of ['puzzles', 'attempts'])
      if (key === `${kind}:${storageKey}`) keysOf(PUZZLES)[kind] = key;
  }
  return [...keysByGroup].map(([group, keys]) => ({
    keys: Object.values(keys),
    read() {
      const read: OldReader = (kind, reader) => (keys[kind] ? storage.read(keys[kind], reader) : undefined);
      if (group === PUZZLES) return readOldPuzzles(read);
      const [index, ...rules] = JSON.parse(group) as [number, ...unknown[]];
      return readOldSave(index, rules, read);
    },
  }));
}
