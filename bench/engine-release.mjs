// The engine's moves a second on classic rules, beside release 2's. Each round has a process of its own,
// since two engines in one would spoil each other's compiled code.
import { execFileSync } from 'node:child_process';

const ROUNDS = 15;
const MOVES = 1_500_000;

/** Release 2's bundle has no `Game`, so both are timed one layer down. */
const ENGINES = {
  async now() {
    const { GameModel } = await import('../lib/engine/model.js');
    return [GameModel, (await import('../lib/engine/rules.js')).toRuleSet({})];
  },
  async 'release 2'() {
    const { GameStore, toRuleSet } = await import('../test/fixtures/release-2/store.js');
    const store = new GameStore(Date.now);
    store.use({ storageKey: 'bench', ruleSet: toRuleSet({}) });
    return [store.library.current.model.constructor, toRuleSet({})];
  },
};

function movesASecond(Model, rules) {
  const start = performance.now();
  let made = 0;
  while (made < MOVES) {
    const game = new Model({ ...rules, seed: `${made}` });
    for (let turn = 0, blocked = 0; blocked < 4; turn++) blocked = game.move(turn % 4) < 0 ? blocked + 1 : 0;
    made += game.moves;
  }
  return (1000 * made) / (performance.now() - start);
}

const [, script, chosen] = process.argv;
if (chosen) {
  const engine = await ENGINES[chosen]();
  movesASecond(...engine);
  console.log(String(movesASecond(...engine)));
} else {
  const round = () => Object.keys(ENGINES).map((name) => Number(execFileSync('node', [script, name])));
  const ratios = Array.from({ length: ROUNDS }, round).map(([now, then]) => now / then);
  const [low, median, high] = [0.25, 0.5, 0.75].map((share) =>
    ratios.toSorted()[Math.floor(share * ROUNDS)].toFixed(2),
  );
  console.log(
    `moves a second, to release 2's: ${median}; the middle half of ${ROUNDS} rounds is from ${low} to ${high}`,
  );
}
