// Game codes, as docs/formats.md specifies them.
import { toBoard } from './board.js';
import { FormatError, fromBase64Url, packMoves, seal, toBase64Url, unpackMoves, unseal } from './envelope.js';
import { ASSISTS, GameModel } from './model.js';
import { resolveRules } from './rules.js';
import { BLOCKED } from './slide.js';
import type { Board, GameRules } from './types.js';
import { parse, wholeNumber } from './values.js';

export const MAX_MOVES = 1_000_000;
export const MAX_CODE_LENGTH = 2_000_000;

const TAG = 'g1-';
const LIMITS = 'a game code holds up to 1,000,000 moves and 2 MB';
const MOVES_PER_SLICE = 512;

type Edit = [moves: number, score: number, won: number, board: Board];
type Header = [rules: unknown[], moves: number, assists: number, halted: number, edits: Edit[]];

const RULE_ORDER = [
  'size',
  'spawnRatio',
  'scoring',
  'startTiles',
  'target',
  'afterWin',
  'seed',
  'position',
] as const satisfies (keyof GameRules)[];

export function writeCode({ rules, log, checkpoints, assists, halted }: GameModel): string {
  const header: Header = [
    RULE_ORDER.map((name) => rules[name]),
    log.length,
    assists.reduce((bits, assist) => bits | (1 << ASSISTS.indexOf(assist)), 0),
    +halted,
    checkpoints
      .filter(({ edited }) => edited)
      .map(({ moves, score, won, cells }) => [moves, score, +won, toBoard(cells, rules.size)]),
  ];
  const ascii = JSON.stringify(header).replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const code = seal(TAG + toBase64Url(`${ascii}\n${packMoves(log)}`));
  if (log.length > MAX_MOVES || checkpoints[0].moves || code.length > MAX_CODE_LENGTH) {
    throw new RangeError(`This game is too long to export: ${LIMITS}`);
  }
  return code;
}

/** Drops what mail and chat put around or into a code: spaces, line breaks, quotes and a closing full stop. */
export function bareCode(text: string): string {
  if (typeof text !== 'string') throw new TypeError('A game code must be text');
  // Wrapped lines make a code a little longer than it is; far longer needs no look.
  if (text.length > MAX_CODE_LENGTH * 1.1) throw tooLong();
  const code = text
    .replace(/[\s"'`<>()\u201a\u201e\u300c\u300d\p{Pi}\p{Pf}\p{Cf}]+/gu, '')
    .replace(/\.$/, '');
  if (code.length > MAX_CODE_LENGTH) throw tooLong();
  return code;
}

const tooLong = (): FormatError => new FormatError(`The game code is too long: ${LIMITS}`);

/** Plays a code's game, checking every move. It yields often, so that a page can spread the work. */
export function* readCode(text: string): Generator<void, GameModel> {
  const code = bareCode(text);
  if (!/^g\d+-/.test(code)) throw new FormatError('This is not a game code: a code starts with "g1-"');
  const body = unseal('game code', TAG, code);
  try {
    return yield* play(fromBase64Url(body));
  } catch (cause) {
    if (cause instanceof FormatError) throw cause;
    throw new FormatError(`The game code is not valid: ${(cause as Error).message}`, { cause });
  }
}

function* play(bytes: string): Generator<void, GameModel> {
  const headerEnd = bytes.indexOf('\n');
  const [values, count, assists, halted, edits] = JSON.parse(bytes.slice(0, headerEnd)) as Header;
  if (count > MAX_MOVES) throw tooLong();
  const log = unpackMoves(bytes.slice(headerEnd + 1), parse('moves', wholeNumber(0, MAX_MOVES), count));
  const rules = resolveRules(Object.fromEntries(RULE_ORDER.map((name, i) => [name, values[i]])));
  // A missing seed, or `daily`, would give another game each time.
  if (rules.seed !== values[6]) throw new RangeError('it has no fixed seed');
  const match = new GameModel(rules);

  function* playUntil(moves: number): Generator<void> {
    if (!(moves >= match.moves && moves <= log.length)) throw new RangeError('its edits are out of order');
    while (match.moves < moves) {
      match.keepPlaying();
      if (match.move(log[match.moves]) === BLOCKED)
        throw new RangeError(`move ${match.moves + 1} is illegal`);
      if (match.moves % MOVES_PER_SLICE === 0) yield;
    }
  }

  for (const [moves, score, won, board] of edits) {
    yield* playUntil(moves);
    match.score = parse('score', wholeNumber(0, Number.MAX_SAFE_INTEGER), score);
    match.won = Boolean(won);
    match.edit(board);
    yield;
  }
  yield* playUntil(log.length);

  if (!halted) match.keepPlaying();
  else if (match.won && rules.afterWin !== 'continue') match.halted = true;
  ASSISTS.forEach((assist, bit) => {
    if (assists & (1 << bit)) match.assist(assist);
  });
  return match;
}
