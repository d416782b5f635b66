// Keeps each player's best entry for each contest and date, in SQLite.
import Database from 'better-sqlite3';
import { Refusal } from './check.mjs';
import { FORMAT_VERSION, upgrade, versionOf } from './schema.mjs';

const LIST_LENGTH = 100;

function openDatabase(file) {
  const database = new Database(file);
  if (versionOf(database) > FORMAT_VERSION) {
    database.close();
    throw new Error('it was written by a newer leaderboard');
  }
  database.pragma('journal_mode = WAL');
  upgrade(database);
  return database;
}

export function openScores(file) {
  let database;
  try {
    database = openDatabase(file);
  } catch (cause) {
    throw new Error(`DATABASE cannot be "${file}": ${cause.message}`, { cause });
  }

  const ownerOf = database.prepare('SELECT owner FROM names WHERE date = :date AND player = :player').pluck();
  const claimName = database.prepare('INSERT INTO names VALUES (:date, :player, :owner)');
  // A token can own a name through one contest while an entry without an owner has it in another.
  const isOwnerless = database.prepare(`
    SELECT 1 FROM entries WHERE contest = :contest AND date = :date AND player = :player AND owner IS NULL`);
  const entryOf = database.prepare(`
    SELECT rowid, * FROM entries WHERE contest = :contest AND date = :date AND owner = :owner`);
  // This also removes the entry under the owner's earlier name.
  const put = database.prepare(`
    REPLACE INTO entries (rowid, contest, date, player, name, score, code, time, owner)
    VALUES (:rowid, :contest, :date, :player, :name, :score, :code, :time, :owner)`);
  const bestOf = database.prepare(`
    SELECT name, score FROM entries WHERE contest = ? AND date = ?
    ORDER BY score DESC, time, rowid LIMIT ${LIST_LENGTH}`);

  const add = database.transaction((entry) => {
    const { name, player, owner } = entry;
    const holder = ownerOf.get(entry);
    if (holder === undefined) claimName.run(entry);
    else if (holder !== owner || isOwnerless.get(entry)) {
      throw new Refusal('name-taken', 'That name is taken. Choose another.', 409);
    }

    const earlier = entryOf.get(entry);
    const best = earlier?.score >= entry.score ? earlier : entry;
    put.run({ ...best, rowid: earlier?.rowid ?? null, player, name });
    return { name, score: best.score };
  });

  return {
    /** Returns the entry that the player now has, which may be an earlier and better one. `owner` stands for a token. */
    add: (entry, contest) => add.immediate({ ...entry, contest }),
    list: (date, contest) => bestOf.all(contest, date),
    close: () => database.close(),
  };
}
