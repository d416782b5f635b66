import { CHECKSUM_LENGTH, seal } from '../../engine/envelope.js';
import { addResult, type Result, type Results } from '../../progress/results.js';
import { GAME_ID_LENGTH } from '../../progress/saved-game.js';
import { check, isCount, isDate, sealedFormat } from './sealed.js';

/** The games with one result. Their ids all have one length, and are run together. */
type Group = [date: string, tile: number, won: number, ids: string];

const TAG = 't1-';

export const RESULTS_FORMAT = sealedFormat<Results, Group[]>({
  name: 'list of results',
  tag: TAG,
  store(results) {
    const groups = new Map<string, Group>();
    // In the order of their ids, so that equal results give equal text.
    for (const id of [...results.keys()].sort()) {
      const { date, tile, won } = results.get(id)!;
      const key = `${date} ${tile} ${won}`;
      groups.set(key, [date, tile, Number(won), (groups.get(key)?.[3] ?? '') + id]);
    }
    return [...groups.values()];
  },
  revive(groups) {
    const results = new Map<string, Result>();
    for (const [date, tile, won, ids] of groups) {
      check(isDate(date) && isCount(tile));
      check(typeof ids === 'string' && ids.length % GAME_ID_LENGTH === 0);
      const result = { date, tile, won: !!won };
      for (let at = 0; at < ids.length; at += GAME_ID_LENGTH)
        addResult(results, ids.slice(at, at + GAME_ID_LENGTH), result);
    }
    return results;
  },
});

/**
 * Adds results to a stored list without reading it, which would take milliseconds for thousands of games.
 * Gives undefined unless the list is intact.
 */
export function appendResults(stored: string, results: Results): string | undefined {
  const list = stored.slice(0, -CHECKSUM_LENGTH);
  if (!list.startsWith(TAG) || !list.endsWith(']]') || seal(list) !== stored) return;
  const groups = RESULTS_FORMAT.write(results).slice(TAG.length + 1, -CHECKSUM_LENGTH);
  return seal(`${list.slice(0, -1)},${groups}`);
}
