import type { GameRules } from '../engine/types.js';
import { rulesInKey } from './formats/older-releases.js';

/** A storage key and a rule set, as they stand at the end of a stored key. */
export function ruleSetName(storageKey: string, rules: GameRules): string {
  return JSON.stringify([storageKey, ...rulesInKey(rules).map((name) => rules[name])]);
}

/** Where one seat's progress is kept: its number, a colon, and the rule set's name. */
export type Address = `${number}:${string}`;

export const nameAt = (address: Address): string => address.slice(address.indexOf(':') + 1);

/** The seed follows `after-win`, which is one of three words. */
export const isDailyAt = (address: Address): boolean => /,"(ask|continue|stop)","daily",/.test(address);

/** Only the name of a variant ends in its merge rule. */
export const isVariantAt = (address: Address): boolean => /"(double|fibonacci)"]$/.test(address);

/** It keeps the keys of a variant from older releases, which would set them aside, or export them as a classic game's. */
const VARIANT_MARK = 'v-';

export const GAME_PIECES = ['game', 'game2', 'kept', 'more'];

/** The games belong to one seat, and all seats share the rest. */
export const keyAt = (piece: string, address: Address): string =>
  `${isVariantAt(address) ? VARIANT_MARK : ''}${piece}:${GAME_PIECES.includes(piece) ? address : nameAt(address)}`;

/** What the keys of these pieces begin with. */
export const kindsOf = (...pieces: string[]): string[] =>
  pieces.flatMap((piece) => [piece, VARIANT_MARK + piece]);
