// The storage of someone who has played for years.
import { NO_PROGRESS } from '../src/progress/progress.js';
import { receive } from '../src/session/import.js';
import { origin } from '../test/support/widgets.js';

const DAY_MS = 24 * 3600_000;

/** Ten games a day, with three different top tiles. */
export function addFinishedGames({ store, session }, count) {
  const results = new Map(
    Array.from({ length: count }, (_, game) => {
      const date = new Date(Date.UTC(2020, 0) + Math.floor(game / 10) * DAY_MS).toISOString().slice(0, 10);
      return [game.toString(36).padStart(8, '0'), { date, tile: 512 << (game % 3), won: game % 3 === 2 }];
    }),
  );
  receive(store, [[session.mode.totalsName, { ...NO_PROGRESS, results }]]);
}

/** 50 saves of other rules, and 10,000 finished games and a begun one of these. */
export function veteransStorage(rules) {
  const player = origin();
  // The save that is timed must be the latest.
  player.now = Date.now() - DAY_MS;
  for (let post = 0; post < 50; post++)
    player
      .open({ seed: `post-${post}` })
      .play(60)
      .save();
  const widget = player.open(rules);
  addFinishedGames(widget, 10_000);
  widget.play(60).save();
  return Object.fromEntries(player.items);
}
