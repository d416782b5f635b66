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
export interface Play {
  match: GameModel;
  imported?: boolean;
  /** It has raised the best score. */
  newBest?: boolean;
}

/** `clearings` counts how often they were cleared, so that a clearing outranks any older score. */
export type Records = [score: number, tile: number, clearings: number];

/** For each setting: the player's choice, and the page's value when it was made. */
export type Choices = Record<string, [choice: unknown, pageValue?: unknown] | undefined>;

interface StoredPlay extends Omit<Play, 'match'> {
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

function writePlay({ match, ...rest }: Play): string {
  const { rules, assists, halted, moves } = match;
  const write = (log: number[], checkpoints: Checkpoint[]) =>
    JSON.stringify({ ...rest, rules, assists, halted, moves, log: toBase64Url(packMoves(log)), checkpoints });
  const whole = match.log.length <= MAX_MOVES && write(match.log, match.checkpoints);
  return whole && whole.length <= MAX_CODE_LENGTH ? whole : write([], [match.checkpoint(false)]);
}

function revivePlay({ rules, assists, halted, moves, log, checkpoints, ...rest }: StoredPlay): Play {
  rules = readRules(rules);
  let previous = 0;
  for (const { cells, score, moves: at } of checkpoints) {
    check(isCount(score) && isCount(at) && at >= previous && at <= moves);
    check(cells.length === rules.size ** 2 && cells.every((value) => isCount(value) && value <= MAX_TILE));
    previous = at;
  }
  const match = new GameModel(rules, {
    log: unpackMoves(fromBase64Url(log), moves - checkpoints[0].moves),
    checkpoints,
    assists: ASSISTS.filter((assist) => assists.includes(assist)),
    halted: !!halted,
  });
  check(match.moves === moves);
  return { ...rest, match };
}

/** The time comes first, so that saves sort by age without being read. */
export const writeSave = (plays: Play[], now: number): string =>
  seal(`s1-[${[now, ...plays.map(writePlay)].join()}]`);

export const ageOfSave = (text: string | null): string => text?.slice(0, 20) ?? '';

/** Gives the current game, then those that are kept behind it. */
export const readSave = (text: string): Play[] =>
  open('save', 's1-', text, ([, ...plays]: [number, ...StoredPlay[]]) => {
    check(plays.length);
    return plays.map(revivePlay);
  });

export const writeRecords = (records: Records): string => seal(`r1-${JSON.stringify(records)}`);

export const readRecords = (text: string): Records =>
  open('best score', 'r1-', text, (records: Records) => {
    check(records.length === 3 && records.every(isCount));
    return records;
  });

export const writeChoices = (choices: Choices): string => seal(`p1-${JSON.stringify(choices)}`);

export const readChoices = (text: string): Choices =>
  open('choice of settings', 'p1-', text, (choices: Choices) => {
    check(Object.values(choices).every(Array.isArray));
    return { ...choices };
  });
