import { GameModel } from '../engine/model.js';
import { withSeed } from '../engine/rules.js';
import type { GameRules } from '../engine/types.js';
import type { Play } from './formats.js';

const MAX_KEPT = 3;

const isUnfinished = ({ match }: Play): boolean =>
  match.status !== 'over' && (match.moves > 0 || match.assists.includes('edit'));

// A slot holds a list of games: the current one, then those that are kept behind it.
// Each function here gives the list after one change.

export const withNewGame = (plays: Play[], ruleSet: GameRules, now: number): Play[] => [
  { match: new GameModel(withSeed(ruleSet, now)) },
  // Only games without a move can pile up, so the oldest are the ones worth keeping.
  ...plays.filter(isUnfinished).slice(-MAX_KEPT),
];

export const withoutImports = (plays: Play[]): Play[] => plays.filter(({ imported }) => !imported);

export const withImport = (plays: Play[], match: GameModel): Play[] => [
  { match, imported: true },
  ...withoutImports(plays),
];

export const withResumed = (plays: Play[], resumed: Play): Play[] => [
  resumed,
  ...plays.filter((play) => play !== resumed && isUnfinished(play)),
];

/** The first move of a new game lets the others go. An imported game is only a guest, and displaces none. */
export const afterMove = (plays: Play[]): Play[] => (plays[0].imported ? plays : [plays[0]]);

export const offeredBack = ([current, ...kept]: Play[]): Play[] =>
  current.imported || current.match.moves ? [] : kept.filter(isUnfinished);

export const isOutdatedDaily = ([{ match, imported }]: Play[], ruleSet: GameRules, now: number): boolean =>
  ruleSet.seed === 'daily' && !imported && match.rules.seed !== withSeed(ruleSet, now).seed;
