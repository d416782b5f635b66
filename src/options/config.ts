import type { GameRules } from '../engine/types.js';
import type { Options } from './options-element.js';

/** What each speed multiplies the length of an animation by. */
export const SPEEDS = { slow: 2, normal: 1, fast: 0.5, off: 0 };
export type Speed = keyof typeof SPEEDS;

/** The options that the page has set itself. */
export type GivenOptions = { [Name in keyof Options]?: NonNullable<Options[Name]> };

/** What is in force: the page's options, with the player's choices where the page leaves room for them. */
export interface Config extends Options {
  given: GivenOptions;
  ruleSet: GameRules;
  /** Has the page asked for other boards than a square of doubling tiles? */
  welcomesVariants: boolean;
  /** The tag holds a prize, so the player may choose no easier rules, and open no file. */
  hasPrize: boolean;
  speed: Speed;
  /** Do letters and `?` play and give commands? */
  letterKeys: boolean;
  vimKeys: boolean;
  vibration: boolean;
}
