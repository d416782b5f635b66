// The format of game codes, as docs/formats.md specifies it, and their writer. The reader is in read-code.ts.
import { toBoard } from './board.js';
import { packMoves, seal, toBase64Url } from './envelope.js';
import { ASSISTS, type GameModel } from './model.js';
import type { Assist, Board, GameRules } from './types.js';

export const MAX_MOVES = 1_000_000;
export const MAX_CODE_LENGTH = 2_000_000;

export const CODE_TAG = 'g1-';
export const CODE_LIMITS = 'a game code holds up to 1,000,000 moves and 2 MB';

/** A code's first line, as JSON. `won` and `halted` are 0 or 1. The packed moves follow it. */
export type Header = [
  ruleValues: unknown[],
  moveCount: number,
  assistBits: number,
  halted: number,
  edits: Edit[],
];
type Edit = [moves: number, score: number, won: number, board: Board];

/** The order of a header's `ruleValues`. */
export const RULE_ORDER = [
  'size',
  'spawnRatio',
  'scoring',
  'startTiles',
  'target',
  'afterWin',
  'seed',
  'position',
] as const satisfies (keyof GameRules)[];

export const assistBit = (assist: Assist): number => 1 << ASSISTS.indexOf(assist);

function headerOf({ rules, log, checkpoints, assists, halted }: GameModel): Header {
  const ruleValues = RULE_ORDER.map((name) => rules[name]);
  const assistBits = assists.reduce((bits, assist) => bits | assistBit(assist), 0);
  const edits = checkpoints
    .filter(({ edited }) => edited)
    .map(({ moves, score, won, cells }): Edit => [moves, score, Number(won), toBoard(cells, rules.size)]);
  return [ruleValues, log.length, assistBits, Number(halted), edits];
}

/** Base64 takes bytes, so all but printable ASCII is written as JSON escapes. */
const toAsciiJson = (header: Header): string =>
  JSON.stringify(header).replace(
    /[^\x20-\x7e]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

export function writeCode(game: GameModel): string {
  const bytes = `${toAsciiJson(headerOf(game))}\n${packMoves(game.log)}`;
  const code = seal(CODE_TAG + toBase64Url(bytes));
  const hasLostItsStart = game.checkpoints[0].moves > 0;
  if (game.log.length > MAX_MOVES || hasLostItsStart || code.length > MAX_CODE_LENGTH) {
    throw new RangeError(`This game is too long to export: ${CODE_LIMITS}`);
  }
  return code;
}
