// Keeps each player's best entry for each date, in SQLite.
import Database from 'better-sqlite3';

const FORMAT_VERSION = 1;
const LIST_LENGTH = 100;

export function openScores(file) {
  const database = new Database(file);
  if (database.pragma('user_version', { simple: true }) > FORMAT_VERSION) {
    database.close();
    throw new Error(`${file} was written by a newer leaderboard.`);
  }
  database.pragma('journal_mode = WAL');
  database.pragma(`user_version = ${FORMAT_VERSION}`);
  database.exec(`
    CREATE TABLE IF NOT EXISTS entries (
      date TEXT, player TEXT, name TEXT NOT NULL, score INTEGER NOT NULL, code TEXT NOT NULL,
      time INTEGER NOT NULL, PRIMARY KEY (date, player)
    ) STRICT`);

  const keepBetter = database.prepare(`
    INSERT INTO entries VALUES (:date, :player, :name, :score, :code, :time)
    ON CONFLICT DO UPDATE SET score = :score, code = :code, time = :time WHERE :score > score`);
  const entryOf = database.prepare('SELECT name, score FROM entries WHERE date = :date AND player = :player');
  const bestOf = database.prepare(`
    SELECT name, score FROM entries WHERE date = ? ORDER BY score DESC, time, rowid LIMIT ${LIST_LENGTH}`);

  return {
    /** Returns the entry that the player now has, which may be an earlier and better one. */
    add(entry) {
      keepBetter.run(entry);
      return entryOf.get(entry);
    },
    list: (date) => bestOf.all(date),
    close: () => database.close(),
  };
}
