// Decides whether an entry counts.
import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Game } from '../../lib/engine/index.js';

const ALLOWED_ASSISTS = ['undo'];
const MAX_NAME_LENGTH = 40;
const TOKEN = /^.{16,100}$/su;
/** These count as symbols, but draw nothing: the empty Braille cell, the place of an object, and the null notehead. */
const BLANK_SYMBOLS = /[\u2800\ufffc\u{1d159}]/gu;

export class Refusal extends Error {
  constructor(reason, message, statusCode = 422) {
    super(message);
    Object.assign(this, { reason, statusCode });
  }
}

const tidy = (text) => text.replace(BLANK_SYMBOLS, ' ').replace(/\s+/g, ' ').trim();

/** `name` is for showing. `player` is the same for all the ways in which people type one name. */
export function readName(typed) {
  const name = typeof typed === 'string' ? tidy(typed.normalize('NFC')) : '';
  const visible = tidy(name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, ''));
  const showsSomething = /[\p{L}\p{N}\p{P}\p{S}]/u.test(visible);
  if (!showsSomething || [...name].length > MAX_NAME_LENGTH || /[\p{Cc}\p{Cs}]/u.test(name)) {
    throw new Refusal('bad-name', `A name must be text of 1 to ${MAX_NAME_LENGTH} characters.`);
  }
  // Going through both cases makes ß, ẞ and SS one.
  return { name, player: visible.toLowerCase().toUpperCase().normalize('NFKC') };
}

/** The hash of a player's token, so that a copy of the database gives nobody their name. */
export function readToken(token) {
  if (typeof token !== 'string' || !TOKEN.test(token)) {
    throw new Refusal('bad-request', 'An entry needs a token: text of 16 to 100 characters.', 400);
  }
  return createHash('sha256').update(token).digest('hex');
}

function replay(code, maxMoves) {
  try {
    return Game.import(code, { maxMoves }).state;
  } catch (error) {
    throw new Refusal('bad-code', error.message);
  }
}

/** Replays a code, and returns its date and score if it is a finished game of that contest on an open date. */
export function checkGame({ code, score: claimed }, { today, oldestOpen }, contest) {
  const { rules, assists, status, score } = replay(code, contest.maxMoves);

  // The engine fills in the defaults, so that every rule is compared.
  const expected = new Game({ ...contest.rules, seed: today }).state.rules;
  const changed = Object.keys(expected).filter(
    (rule) => rule !== 'seed' && !isDeepStrictEqual(rules[rule], expected[rule]),
  );
  if (changed.length) throw new Refusal('other-rules', `This game has other rules: ${changed.join(', ')}.`);
  const date = rules.seed;
  if (date !== today && date !== oldestOpen) {
    throw new Refusal('other-date', `This is not the game of today, ${today}.`);
  }

  const forbidden = assists.filter((assist) => !ALLOWED_ASSISTS.includes(assist));
  if (forbidden.length) throw new Refusal('assisted', `This game had help: ${forbidden.join(', ')}.`);
  if (status !== 'over') throw new Refusal('unfinished', 'This game is not finished.');
  if (claimed !== score) throw new Refusal('forged-score', `These moves score ${score}, not ${claimed}.`);
  return { date, score };
}
