// What is stored, as docs/formats.md specifies it: sealed JSON of saves, records and preferences.
import { MAX_TILE } from '../engine/board.js';
import { MAX_CODE_LENGTH, MAX_MOVES } from '../engine/code.js';
import {
  FormatError,
  fromBase64Url,
  packMoves,
  seal,
  toBase64Url,
  unpackMoves,
  unseal,
} from '../engine/envelope.js';
import { ASSISTS, type Checkpoint, GameModel } from '../engine/model.js';
import { readRules } from '../engine/rules.js';
import type { Assist, GameRules } from '../engine/types.js';

/** A game, and what the widget knows about it beyond the engine. */
export interface SavedGame {
  model: GameModel;
  imported?: boolean;
  /** It has raised the best score. */
  newBest?: boolean;
}

export interface Records {
  score: number;
  tile: number;
  /** How often they were cleared, so that a clearing outranks any older score. */
  clearings: number;
}

export const NO_RECORDS: Records = { score: 0, tile: 0, clearings: 0 };

/** What the keys of one rule set's saves and records end in. */
export function ruleSetName(storageKey: string, rules: GameRules): string {
  const { size, spawnRatio, scoring, startTiles, target, afterWin, seed, position } = rules;
  return JSON.stringify([
    storageKey,
    size,
    spawnRatio,
    scoring,
    startTiles,
    target,
    afterWin,
    seed,
    position,
  ]);
}

/** For each setting: the player's choice, and the page's value when it was made. */
export type Choices = Record<string, [choice: unknown, pageValue?: unknown] | undefined>;

interface StoredGame extends Omit<SavedGame, 'model'> {
  rules: GameRules;
  assists: Assist[];
  halted: boolean;
  moves: number;
  log: string;
  checkpoints: Checkpoint[];
}

function check(condition: unknown): asserts condition {
  if (!condition) throw new RangeError('a value is out of range');
}

const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;

function open<Stored, T>(what: string, tag: string, text: string, revive: (stored: Stored) => T): T {
  const json = unseal(what, tag, text);
  try {
    return revive(JSON.parse(json) as Stored);
  } catch (cause) {
    throw new FormatError(`The ${what} is damaged: ${(cause as Error).message}`);
  }
}

function writeGame({ model, ...rest }: SavedGame): string {
  const { rules, assists, halted, moves } = model;
  const write = (log: number[], checkpoints: Checkpoint[]) =>
    JSON.stringify({ ...rest, rules, assists, halted, moves, log: toBase64Url(packMoves(log)), checkpoints });
  const whole = model.log.length <= MAX_MOVES && write(model.log, model.checkpoints);
  return whole && whole.length <= MAX_CODE_LENGTH ? whole : write([], [model.checkpoint(false)]);
}

function reviveGame({ rules, assists, halted, moves, log, checkpoints, ...rest }: StoredGame): SavedGame {
  rules = readRules(rules);
  let previous = 0;
  for (const { cells, score, moves: at } of checkpoints) {
    check(isCount(score) && isCount(at) && at >= previous && at <= moves);
    check(cells.length === rules.size ** 2 && cells.every((value) => isCount(value) && value <= MAX_TILE));
    previous = at;
  }
  const model = new GameModel(rules, {
    log: unpackMoves(fromBase64Url(log), moves - checkpoints[0].moves),
    checkpoints,
    assists: ASSISTS.filter((assist) => assists.includes(assist)),
    halted: !!halted,
  });
  check(model.moves === moves);
  return { ...rest, model };
}

/** The time comes first, so that saves sort by age without being read. */
export const writeSave = (games: SavedGame[], now: number): string =>
  seal(`s1-[${[now, ...games.map(writeGame)].join()}]`);

export const ageOfSave = (text: string | null): string => text?.slice(0, 20) ?? '';

/** Gives the current game, then those that are kept behind it. */
export const readSave = (text: string): SavedGame[] =>
  open('save', 's1-', text, ([, ...games]: [number, ...StoredGame[]]) => {
    check(games.length);
    return games.map(reviveGame);
  });

export const writeRecords = ({ score, tile, clearings }: Records): string =>
  seal(`r1-${JSON.stringify([score, tile, clearings])}`);

export const readRecords = (text: string): Records =>
  open('best score', 'r1-', text, (values: number[]) => {
    check(values.length === 3 && values.every(isCount));
    const [score, tile, clearings] = values;
    return { score, tile, clearings };
  });

export const writeChoices = (choices: Choices): string => seal(`p1-${JSON.stringify(choices)}`);

export const readChoices = (text: string): Choices =>
  open('choice of settings', 'p1-', text, (choices: Choices) => {
    check(Object.values(choices).every(Array.isArray));
    return { ...choices };
  });
