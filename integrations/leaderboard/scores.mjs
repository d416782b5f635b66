// Keeps each player's best entry for each contest and date, in SQLite.
import Database from 'better-sqlite3';
import { Refusal } from './check.mjs';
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

  const ownerOf = database.prepare('SELECT owner FROM names WHERE date = :date AND player = :player').pluck();
  const claimName = database.prepare('INSERT INTO names VALUES (:date, :player, :owner)');
  const entriesOf = database.prepare(`
    SELECT rowid, * FROM entries WHERE contest = :contest AND date = :date AND player = :player
    UNION SELECT rowid, * FROM entries WHERE contest = :contest AND date = :date AND owner = :owner
    ORDER BY score DESC, time`);
  // This also removes the entry under the owner's earlier name.
  const put = database.prepare(`
    REPLACE INTO entries (rowid, contest, date, player, name, score, code, time, owner)
    VALUES (:rowid, :contest, :date, :player, :name, :score, :code, :time, :owner)`);
  const bestOf = database.prepare(`
    SELECT name, score FROM entries WHERE contest = ? AND date = ?
    ORDER BY score DESC, time, rowid LIMIT ${LIST_LENGTH}`);

  const add = database.transaction((entry) => {
    const { player, owner } = entry;
    const holder = ownerOf.get(entry);
    if (holder && holder !== owner)
      throw new Refusal('name-taken', 'That name is taken. Choose another.', 409);
    if (owner && !holder) claimName.run(entry);

    const [earlier] = entriesOf.all(entry);
    const best = earlier?.score >= entry.score ? earlier : entry;
    // Only a name's owner may change its spelling.
    const { name } = owner || !earlier ? entry : earlier;
    put.run({ ...best, rowid: earlier?.rowid ?? null, player, name, owner });
    return { name, score: best.score };
  });

  return {
    /** Returns the entry that the player now has, which may be an earlier and better one. `owner` stands for a token. */
    add: (entry, contest = DEFAULT_CONTEST.name) => add.immediate({ owner: null, ...entry, contest }),
    list: (date, contest = DEFAULT_CONTEST.name) => bestOf.all(contest, date),
    close: () => database.close(),
  };
}
