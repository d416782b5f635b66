import { GameModel } from '../engine/model.js';
import { withSeed } from '../engine/rules.js';
import type { GameRules } from '../engine/types.js';
import type { SavedGame } from './formats.js';

const MAX_KEPT = 3;

const isUnfinished = ({ model }: SavedGame): boolean =>
  model.status !== 'over' && (model.moves > 0 || model.assists.includes('edit'));

// A slot holds a list of games: the current one, then those that are kept behind it.
// Each function here gives the list after one change.

export const withNewGame = (games: SavedGame[], ruleSet: GameRules, now: number): SavedGame[] => [
  { model: new GameModel(withSeed(ruleSet, now)) },
  // Only games without a move can pile up, so the oldest are the ones worth keeping.
  ...games.filter(isUnfinished).slice(-MAX_KEPT),
];

export const withoutImports = (games: SavedGame[]): SavedGame[] => games.filter(({ imported }) => !imported);

export const withImport = (games: SavedGame[], model: GameModel): SavedGame[] => [
  { model, imported: true },
  ...withoutImports(games),
];

export const withResumed = (games: SavedGame[], resumed: SavedGame): SavedGame[] => [
  resumed,
  ...games.filter((saved) => saved !== resumed && isUnfinished(saved)),
];

/** The first move of a new game lets the others go. An imported game is only a guest, and displaces none. */
export const afterMove = (games: SavedGame[]): SavedGame[] => (games[0].imported ? games : [games[0]]);

export const offeredBack = ([current, ...kept]: SavedGame[]): SavedGame[] =>
  current.imported || current.model.moves ? [] : kept.filter(isUnfinished);

export const isOutdatedDaily = (
  [{ model, imported }]: SavedGame[],
  ruleSet: GameRules,
  now: number,
): boolean => ruleSet.seed === 'daily' && !imported && model.rules.seed !== withSeed(ruleSet, now).seed;
