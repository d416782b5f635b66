// What game codes and saves have in common: a tag and version in front, a checksum behind, and packed moves.
import { hash } from './random.js';

declare function btoa(bytes: string): string;
declare function atob(base64: string): string;

/** A game code or a save that can't be opened. The message says why. */
export class FormatError extends Error {
  override name = 'FormatError';
}

const CHECKSUM_SALT = 0x2048;
export const CHECKSUM_LENGTH = 8;
const MOVES_PER_BYTE = 4;
const BITS_PER_MOVE = 2;
const MOVE_MASK = 0b11;

const checksum = (text: string): string =>
  hash(text, CHECKSUM_SALT).toString(16).padStart(CHECKSUM_LENGTH, '0');

export const withChecksum = (text: string): string => text + checksum(text);

/** Gives what stands between `tag` and the checksum. A tag is a letter, a version and a hyphen. */
export function readChecksummed(what: string, tag: string, checksummed: string): string {
  const text = checksummed.slice(0, -CHECKSUM_LENGTH);
  const hasSameLetter = text[0] === tag[0];
  if (withChecksum(text) !== checksummed || !hasSameLetter) {
    throw new FormatError(`The ${what} is cut short or altered: its checksum does not match`);
  }
  if (!text.startsWith(tag)) throw new FormatError(`The ${what} is from a later release`);
  return text.slice(tag.length);
}

/** Four directions a byte, the first in the lowest bits. Gives one character a byte. */
export function packMoves(log: number[]): string {
  let bytes = '';
  for (let i = 0; i < log.length; i += MOVES_PER_BYTE) {
    // Past the end of the log, a shift gives 0.
    bytes += String.fromCharCode(log[i] | (log[i + 1] << 2) | (log[i + 2] << 4) | (log[i + 3] << 6));
  }
  return bytes;
}

export function unpackMoves(bytes: string, count: number): number[] {
  if (bytes.length !== Math.ceil(count / MOVES_PER_BYTE))
    throw new RangeError('its moves do not match their count');
  const log: number[] = [];
  for (let move = 0; move < count; move++) {
    const byte = bytes.charCodeAt(Math.floor(move / MOVES_PER_BYTE));
    const shift = (move % MOVES_PER_BYTE) * BITS_PER_MOVE;
    log.push((byte >> shift) & MOVE_MASK);
  }
  return log;
}

export const toBase64Url = (bytes: string): string =>
  btoa(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');

export const fromBase64Url = (text: string): string => atob(text.replaceAll('-', '+').replaceAll('_', '/'));
