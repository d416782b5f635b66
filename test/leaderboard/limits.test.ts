import assert from 'node:assert/strict';
import { it } from 'node:test';
import { limitsOf } from '../../integrations/leaderboard/limits.mjs';
import { Game, slide } from '../../lib/engine/index.js';
import { DIRECTIONS } from './games.js';

/** Each board that a new tile can make of this one. */
const withNewTile = (board, spawns) =>
  board.flatMap((cells, row) =>
    cells.flatMap((value, column) =>
      value ? [] : spawns.map((tile) => board.with(row, cells.with(column, tile))),
    ),
  );

/** Follows every move and every new tile, for up to `moves` moves. Gives how many the longest game has. */
function longestGame({ board, rules }, spawns, moves) {
  let boards = [board];
  for (let made = 0; made < moves; made++) {
    const next = boards
      .flatMap((before) => DIRECTIONS.map((direction) => slide(before, direction, rules)))
      .flatMap((slid) => (slid.moved ? withNewTile(slid.board, spawns) : []));
    if (!next.length) return made;
    boards = [...new Map(next.map((after) => [String(after), after])).values()];
  }
  return moves;
}

for (const [rules, spawns] of [
  [{ position: '2 0/0 0' }, [2, 4]],
  [{ position: '2 0/0 0', spawnRatio: '1:1:1' }, [2, 4, 8]],
  [{ position: '64 32/2 0' }, [2, 4]],
  [{ position: '2 0 #/0 0 #' }, [2, 4]],
  [{ position: '1 0/0 0', mergeRule: 'fibonacci' }, [1, 2]],
  [{ position: '1 0/0 0', mergeRule: 'fibonacci', spawnRatio: '1:1:1' }, [1, 2, 3]],
]) {
  it(`allows the longest possible game under ${JSON.stringify(rules)}`, () => {
    const game = new Game(rules);
    const { maxMoves } = limitsOf(game);
    const longest = longestGame(game.state, spawns, maxMoves + 1);
    assert.ok(longest > 0 && longest <= maxMoves, `${longest} moves, and a limit of ${maxMoves}`);
  });
}

it('gives the limits that the docs list', () => {
  const limits = [{ maxMoves: 100 }, { size: 3 }, { size: 4 }].map((rules) => limitsOf(new Game(rules)));
  assert.deepEqual(limits, [
    { maxMoves: 100, maxBodyBytes: 2048 },
    { maxMoves: 1024, maxBodyBytes: 2048 },
    { maxMoves: 131_072, maxBodyBytes: 45_056 },
  ]);
});
