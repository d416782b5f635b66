// The database's format, and the way to it from an older one.
export const FORMAT_VERSION = 3;

const CREATE_TABLES = `
  CREATE TABLE entries (
    contest TEXT, date TEXT, player TEXT, name TEXT NOT NULL, score INTEGER NOT NULL, code TEXT NOT NULL,
    time INTEGER NOT NULL, owner TEXT, PRIMARY KEY (contest, date, player)
  ) STRICT;
  CREATE UNIQUE INDEX entry_of_owner ON entries (contest, date, owner);
  CREATE TABLE names (date TEXT, player TEXT, owner TEXT NOT NULL, PRIMARY KEY (date, player)) STRICT`;

/** Version 1 knew one contest, and no tokens. SQLite can't change a primary key, so the table is made anew. */
function addContests(database) {
  database.exec('ALTER TABLE entries RENAME TO old_entries');
  database.exec(CREATE_TABLES);
  // The order of the rows breaks ties in the list.
  database.exec("INSERT INTO entries SELECT 'hundred-moves', *, NULL FROM old_entries ORDER BY rowid");
  database.exec('DROP TABLE old_entries');
}

/** No token's hash is empty, so nobody can claim the name of an entry that has no owner. */
const RESERVE_NAMES = "INSERT OR IGNORE INTO names SELECT date, player, '' FROM entries WHERE owner IS NULL";

/** Without it, each reader would have the whole day's entries sorted. */
const ADD_RANKING = 'CREATE INDEX ranking ON entries (contest, date, score DESC, time)';

export const versionOf = (database) => database.pragma('user_version', { simple: true });

/** Brings an empty or older database up to date. If that is cut short, the database stays as it was. */
export function upgrade(database) {
  const change = database.transaction(() => {
    const version = versionOf(database);
    if (version === FORMAT_VERSION) return;
    if (!database.pragma('table_info(entries)').length) database.exec(CREATE_TABLES);
    else if (version < 2) addContests(database);
    database.exec(RESERVE_NAMES).exec(ADD_RANKING);
    database.pragma(`user_version = ${FORMAT_VERSION}`);
  });
  change.immediate();
}
