import type { Result, Results } from '../results.js';
import { GAME_ID_LENGTH } from '../saved-game.js';
import { check, isCount, sealedFormat } from './sealed.js';

/** The games with one result. Their ids all have one length, and are run together. */
type Group = [date: string, tile: number, won: number, ids: string];

export const RESULTS_FORMAT = sealedFormat<Results, Group[]>({
  name: 'list of results',
  tag: 't1-',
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
      check(/^\d{4}-\d\d-\d\d$/.test(date) && Date.parse(date) >= 0 && isCount(tile));
      check(typeof ids === 'string' && ids.length % GAME_ID_LENGTH === 0);
      const result = { date, tile, won: !!won };
      for (let at = 0; at < ids.length; at += GAME_ID_LENGTH)
        results.set(ids.slice(at, at + GAME_ID_LENGTH), result);
    }
    return results;
  },
});
