/** The best score and tile of one rule set. Its times never run backwards, so they may be ahead of the clock. */
export interface Records {
  score: number;
  tile: number;
  /** When either was last raised. */
  setAt: number;
  clearedAt: number;
}

export const NO_RECORDS: Records = { score: 0, tile: 0, setAt: 0, clearedAt: 0 };

/** On one device, the higher record wins, unless it was cleared since it was set. */
export function mergeRecords(a: Records, b: Records): Records {
  const clearedAt = Math.max(a.clearedAt, b.clearedAt);
  const standing = [a, b].filter(({ setAt }) => setAt >= clearedAt);
  // The time stays with its score, or an old score would pass for a new one where it was cleared.
  const [{ score, setAt } = NO_RECORDS] = standing.sort((x, y) => y.score - x.score || y.setAt - x.setAt);
  const tile = Math.max(0, ...standing.map((records) => records.tile));
  return { score, tile, setAt, clearedAt };
}

/** Gives the same object if neither is a record. */
export function raiseRecords(records: Records, score: number, tile: number, now: number): Records {
  if (score <= records.score && tile <= records.tile) return records;
  return {
    ...records,
    score: Math.max(score, records.score),
    tile: Math.max(tile, records.tile),
    setAt: Math.max(now, records.setAt, records.clearedAt),
  };
}

export const clearRecords = ({ setAt, clearedAt }: Records, now: number): Records => ({
  ...NO_RECORDS,
  clearedAt: Math.max(now, setAt + 1, clearedAt + 1),
});

export const looksTheSame = (a: Records, b: Records): boolean => a.score === b.score && a.tile === b.tile;
