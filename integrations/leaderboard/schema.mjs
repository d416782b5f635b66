// The database's format, and the way to it from an older one.
import { DEFAULT_CONTEST } from './contests.mjs';

export const FORMAT_VERSION = 2;

const CREATE_TABLES = `
  CREATE TABLE entries (
    contest TEXT, date TEXT, player TEXT, name TEXT NOT NULL, score INTEGER NOT NULL, code TEXT NOT NULL,
    time INTEGER NOT NULL, owner TEXT, PRIMARY KEY (contest, date, player)
  ) STRICT;
  CREATE UNIQUE INDEX entry_of_owner ON entries (contest, date, owner);
  CREATE TABLE names (date TEXT, player TEXT, owner TEXT NOT NULL, PRIMARY KEY (date, player)) STRICT`;

/** Version 1 knew only the default contest, and no tokens. SQLite can't change a primary key, so the table is made anew. */
function addContests(database) {
  database.exec('ALTER TABLE entries RENAME TO old_entries');
  database.exec(CREATE_TABLES);
  // The order of the rows breaks ties in the list.
  database
    .prepare('INSERT INTO entries SELECT ?, *, NULL FROM old_entries ORDER BY rowid')
    .run(DEFAULT_CONTEST.name);
  database.exec('DROP TABLE old_entries');
}

export const versionOf = (database) => database.pragma('user_version', { simple: true });

/** Brings an empty or older database up to date. If that is cut short, the database stays as it was. */
export function upgrade(database) {
  const change = database.transaction(() => {
    if (versionOf(database) === FORMAT_VERSION) return;
    if (database.pragma('table_info(entries)').length) addContests(database);
    else database.exec(CREATE_TABLES);
    database.pragma(`user_version = ${FORMAT_VERSION}`);
  });
  change.immediate();
}
