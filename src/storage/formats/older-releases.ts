// All that is done for the sake of what older releases stored, and of their tabs, which may still be open.
import { RULE_ORDER, RULES_OF_RELEASE_1 } from '../../engine/code.js';
import { hasLimits } from '../../engine/rules.js';
import type { GameRules } from '../../engine/types.js';
import { isClassic } from '../../engine/variant.js';
import { latestAttempt } from '../../progress/attempts.js';
import { isOwn } from '../../progress/ownership.js';
import { clearRecords, NO_RECORDS, type Records } from '../../progress/records.js';
import { idFrom, type SavedGame } from '../../progress/saved-game.js';
import { offerAfter } from '../../progress/way-back.js';
import type { StoredGame } from './stored-game.js';

export const ALL_RULES_IN_KEY = [...RULE_ORDER, 'rows', 'columns', 'mergeRule'] as const;

/** The rules in a stored key. Without limits they are those that release 1 put there. */
export function rulesInKey(rules: GameRules): readonly (keyof GameRules)[] {
  if (!isClassic(rules)) return ALL_RULES_IN_KEY;
  return hasLimits(rules) ? RULE_ORDER : RULES_OF_RELEASE_1;
}

/** Would an older release refuse or misread this game? */
export const isVariant = ({ model }: SavedGame): boolean => !isClassic(model.rules);

/** Release 1 stored a game with no id and no stints. `place` is where it stood in its save. */
export function withIdentity(stored: StoredGame, place: number): StoredGame {
  if (stored.id !== undefined) return stored;
  const { rules, imported, log, checkpoints, moves, assists } = stored;
  const id = idFrom(rules, imported, place);
  const played = moves > 0 && !assists.includes('autoplay');
  return { ...stored, id, stints: [[idFrom(id, log, checkpoints), 1]], played };
}

/** Release 1 put its kept games behind the current one, which offered the first of them back. */
export function withOffer([current, ...kept]: SavedGame[]): SavedGame[] {
  return [kept.length ? { ...current, offer: offerAfter(kept.slice(0, 1), current) } : current, ...kept];
}

/** Joins the two keys of the records. Release 1 knows only the first, so a higher count there means that it has cleared since. */
export function withTimes({ score, tile, clearings }: Records, times?: Records): Records {
  if (!times) return { ...NO_RECORDS, score, tile, clearings };
  const { clearedAt } = clearings > times.clearings ? clearRecords(times, 0) : times;
  const setAt = score || tile ? Math.max(times.setAt, clearedAt) : 0;
  return { score, tile, clearings, clearedAt, setAt };
}

/** Release 2 cuts its list of kept games to this many. */
const KEPT_BY_RELEASE_2 = 5;

/** The kept games that release 2 gets to see: the latest daily, then the player's own, then copies. */
export function keptForRelease2(games: SavedGame[]): SavedGame[] {
  const [, ...kept] = games.filter((game) => !isVariant(game));
  const daily = latestAttempt(kept);
  const rank = (game: SavedGame) => Number(game === daily) + Number(isOwn(game));
  const chosen = [...kept].sort((a, b) => rank(b) - rank(a)).slice(0, KEPT_BY_RELEASE_2);
  return kept.filter((game) => chosen.includes(game));
}
