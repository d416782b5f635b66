// Keeps each player's best entry for each contest and date, in SQLite.
import Database from 'better-sqlite3';
import { DEFAULT_CONTEST } from './contests.mjs';
import { FORMAT_VERSION, upgrade, versionOf } from './schema.mjs';

const LIST_LENGTH = 100;

export function openScores(file) {
  const database = new Database(file);
  if (versionOf(database) > FORMAT_VERSION) {
    database.close();
    throw new Error(`${file} was written by a newer leaderboard.`);
  }
  database.pragma('journal_mode = WAL');
  upgrade(database);

  const keepBetter = database.prepare(`
    INSERT INTO entries VALUES (:contest, :date, :player, :name, :score, :code, :time)
    ON CONFLICT DO UPDATE SET score = :score, code = :code, time = :time WHERE :score > score`);
  const entryOf = database.prepare(`
    SELECT name, score FROM entries WHERE contest = :contest AND date = :date AND player = :player`);
  const bestOf = database.prepare(`
    SELECT name, score FROM entries WHERE contest = ? AND date = ?
    ORDER BY score DESC, time, rowid LIMIT ${LIST_LENGTH}`);

  return {
    /** Returns the entry that the player now has, which may be an earlier and better one. */
    add(entry, contest = DEFAULT_CONTEST.name) {
      const row = { ...entry, contest };
      keepBetter.run(row);
      return entryOf.get(row);
    },
    list: (date, contest = DEFAULT_CONTEST.name) => bestOf.all(contest, date),
    close: () => database.close(),
  };
}
