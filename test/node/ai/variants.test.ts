import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { gradeMove } from '../../../src/ai/grades.js';
import { createPlayer, reviewGame } from '../../../src/ai/index.js';
import { makeJudge } from '../../../src/ai/judge.js';
import { makePlayer } from '../../../src/ai/player.js';
import { Game } from '../../../src/engine/index.js';
import { check, played } from '../../support/games.js';
import { boardOf, variantRules } from '../../support/variants.js';

const NO_SPAWN = { spawnRatio: 'none', afterWin: 'stop' };
const rulesOf = (rules) => new Game(rules).state.rules;

/** At a fixed depth, so that the result is the same on every machine. */
function playedByAi(rules, most) {
  const game = new Game(rules);
  const { bestMove } = makePlayer(game.state.rules, { depth: 1 });
  for (let turn = 0; turn < most && game.state.status === 'playing'; turn++) {
    const direction = bestMove(game.state.board);
    if (!direction) break;
    assert.ok(game.move(direction), `${direction} is blocked`);
  }
  return game.state;
}

describe('the AI on other boards', () => {
  it('makes a legal move for as long as tiles keep coming', () => {
    const spawning = variantRules.filter(({ spawnRatio }) => spawnRatio !== 'none');
    check(
      fc.property(spawning, (rules) => {
        const { moves, status } = playedByAi(rules, 10);
        assert.ok(moves === 10 || status !== 'playing');
      }),
      100,
    );
  });

  for (const rules of [
    { rows: 3, target: 256 },
    { mergeRule: 'fibonacci', target: 1597 },
    { position: '0 0 0 0/0 # 0 0/0 0 0 0/0 0 0 0', target: 256 },
  ]) {
    it(`wins ${JSON.stringify(rules)}, which cycling the arrows does not`, () => {
      for (const seed of 'abc') {
        assert.ok(playedByAi({ ...rules, seed }, 3000).won, seed);
        assert.ok(!played({ ...rules, seed }, 3000).state.won, seed);
      }
    });
  }

  it('goes by the walls of the board that it is given, and refuses another shape', async () => {
    const player = await createPlayer({ rows: 2, columns: 3 }, { budgetMs: 2 });
    assert.equal(player.bestMove(boardOf('2 # 2/0 # 4')), 'down');
    assert.throws(() => player.bestMove(boardOf('2 0/0 0/0 0')), /2 rows of 3/);
  });
});

describe('the AI with no spawn', () => {
  it('joins all tiles in the fewest moves', () => {
    const { ending, moves } = playedByAi({ ...NO_SPAWN, position: '8 0 0/0 # 0/2 2 4' }, 20);
    assert.deepEqual([ending, moves], ['win', 3]);
  });

  it('has no move where no way leads to a merge', async () => {
    const rules = { ...NO_SPAWN, position: '4 # 4/0 # 0' };
    assert.equal(new Game(rules).state.status, 'playing');
    assert.equal((await createPlayer(rules)).bestMove(boardOf(rules.position)), null);
  });

  it('grades a move that spoils the win as a blunder, and a detour as less', () => {
    const gradeOf = (position, direction, more) => {
      const judge = makeJudge(rulesOf({ ...NO_SPAWN, position, ...more }), { depth: 12 });
      return gradeMove(judge.prospects(boardOf(position), 1), direction).grade;
    };
    assert.deepEqual(
      ['left', 'right'].map((way) => gradeOf('3 5 8/0 0 0', way, { mergeRule: 'fibonacci', target: 13 })),
      ['blunder', 'good'],
    );
    assert.deepEqual(
      ['left', 'down'].map((way) => gradeOf('4 4/0 0', way)),
      ['good', 'inaccuracy'],
    );
  });
});

describe('reviewGame', () => {
  for (const rules of [
    { rows: 2 },
    { size: 2, mergeRule: 'fibonacci' },
    { size: 3, mergeRule: 'fibonacci', maxMoves: 15 },
    { position: '0 0 0/0 # 0/0 0 0' },
    { spawnRatio: 'none', startTiles: 8 },
  ]) {
    it(`grades every move of ${JSON.stringify(rules)}`, async () => {
      const game = played({ ...rules, seed: 'review' }, 40);
      const { moves, accuracy } = await reviewGame(game.export(), { budgetMs: 1 });
      assert.ok(moves.length > 2 && moves.length === game.state.moves);
      assert.ok(moves.every(({ loss }) => loss >= 0 && loss <= 1) && accuracy >= 0 && accuracy <= 100);
    });
  }

  it('calls the move that ends a game on a rectangle a blunder', () => {
    const position = '8 16 32/4 2 0';
    const judge = makeJudge(rulesOf({ position, spawnRatio: '0:0:1' }), { depth: 2 });
    const [down, right] = ['down', 'right'].map((way) =>
      gradeMove(judge.prospects(boardOf(position), 1), way),
    );
    assert.deepEqual([down.grade, down.best, right.grade], ['blunder', 'right', 'good']);
  });
});
