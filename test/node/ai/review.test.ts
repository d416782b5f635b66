import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { solve } from '../../../demo/lab/experiments/exact.js';
import { accuracyOf, gradeMove, positionsOf } from '../../../src/ai/grades.js';
import { reviewGame } from '../../../src/ai/index.js';
import { makeJudge } from '../../../src/ai/judge.js';
import { loadWeights } from '../../../src/ai/load-weights.js';
import { heuristicModel, learnedModels } from '../../../src/ai/models.js';
import { finish } from '../../../src/engine/finish.js';
import { makePlayer } from '../../../src/ai/player.js';
import { Game, slide } from '../../../src/engine/index.js';
import { GameModel } from '../../../src/engine/model.js';
import { resolveRules } from '../../../src/engine/resolve-rules.js';
import { spawnChances } from '../../../src/engine/spawn-ratio.js';
import { cycle, DIRECTIONS, outsideCases, played } from '../../support/games.js';
import { gradeCases, isBad, playGame, simplePlayer } from '../../support/review.js';

const boardOf = (text) => text.split('/').map((row) => row.split(' ').map(Number));
const shareOf = (items, counts) => items.filter(counts).length / items.length;

/** At a fixed depth, so that the results are the same on every machine. */
async function mindsFor(given, depth) {
  const rules = resolveRules(given);
  const options = { depth, weights: await loadWeights(rules) };
  const judge = makeJudge(rules, options);
  return {
    ai: makePlayer(rules, options).bestMove,
    prospects: (board, movesLeft) => judge.prospects(board, 1, movesLeft),
    grade: ({ board, played }, movesLeft) => gradeMove(judge.prospects(board, 1, movesLeft), played),
  };
}

describe('grades', () => {
  it('start at 0.03, 0.10 and 0.25', () => {
    const grades = [97.1, 96.9, 90.1, 89.9, 75.1, 75].map(
      (kept) => gradeMove([kept, 100, null, 0], 'up').grade,
    );
    assert.deepEqual(grades, ['good', 'inaccuracy', 'inaccuracy', 'mistake', 'mistake', 'blunder']);
  });

  it('find no fault with an equal move, or when no prospects are left', () => {
    const faultless = { played: 'down', best: 'down', loss: 0, grade: 'good' };
    assert.deepEqual(gradeMove([5, null, 5, 1], 'down'), faultless);
    assert.deepEqual(gradeMove([0, null, 0, 0], 'down'), faultless);
    assert.equal(accuracyOf([faultless]), 100);
  });

  it('see the board before each move, across edits, wins and checkpoints', () => {
    const game = new GameModel(resolveRules({ size: 6, target: 16, seed: 'positions' }));
    const expected = [];
    for (let turn = 0; turn < 1200; turn++) {
      if (turn % 1100 === 0)
        game.edit(game.state.board.map((row) => row.map((_, column) => (column ? 0 : 4))));
      game.keepPlaying();
      const { board, moves } = game.state;
      if (game.move(turn % 4) >= 0) expected.push({ board, moves, played: DIRECTIONS[turn % 4] });
    }
    assert.ok(game.checkpoints.some(({ moves, edited }) => moves && !edited));
    assert.deepEqual([...positionsOf(game)], expected);
  });
});

describe('the judge', () => {
  it("gives the lab's exact chances on 2×2, for any ratio and target", async () => {
    for (const [spawnRatio, target] of [
      ['9:1', 32],
      ['1:1', 16],
      ['2:1:1', 64],
    ]) {
      const { prospects } = await mindsFor({ size: 2, spawnRatio, target });
      const tiles = spawnChances(spawnRatio).map((chance, kind) => [chance, 2 << kind]);
      let winRate = 0;
      for (const [chance, tile] of tiles)
        winRate +=
          chance *
          Math.max(
            ...prospects([
              [tile, 0],
              [0, 0],
            ]),
          );
      const exact = solve(resolveRules({ size: 2, spawnRatio, target, startTiles: 1 })).winRate;
      assert.ok(exact > 0 && Math.abs(winRate - exact) < 1e-9, `${winRate} and ${exact}`);
    }
  });

  const { text, skip } = outsideCases('best-chances-3x3.jsonl');
  it('agrees with the exact chances on 3×3', { skip }, async () => {
    const { costly, harmless } = gradeCases(text, (await mindsFor({ size: 3 }, 3)).prospects);
    assert.ok(shareOf(costly, isBad) >= 0.9);
    assert.ok(shareOf(harmless, isBad) <= 0.02);
  });

  it('counts a move that makes the target as certain, whatever follows', async () => {
    for (const target of [64, 512]) {
      const { prospects } = await mindsFor({ size: 3, target }, 3);
      const [stuck, open] = ['8/8 16 8/16 8 16', '0/0 0 0/0 0 0'].map(
        (rest) => prospects(boardOf(`${target / 2} ${target / 2} ${rest}`))[DIRECTIONS.indexOf('left')],
      );
      assert.ok(stuck > 0);
      assert.equal(stuck, open);
    }
  });

  it('marks a fatal move on any board: learned, edited or past the target', async () => {
    // Right leaves no move, whatever the new tile. Down lines up the two 16s.
    const boards = [
      '64 32 16/32 16 8/128 64 0',
      '1024 32 16/32 16 8/128 64 0',
      '33 32 16/32 16 8/128 64 0',
      '32 8 32 64/8 64 8 16/32 8 16 8/128 256 64 0',
      '33 8 32 64/8 64 8 16/32 8 16 8/128 256 64 0',
    ].map(boardOf);
    for (const board of boards) {
      const { grade } = await mindsFor({ size: board.length }, 2);
      const { best, loss } = grade({ board, played: 'right' });
      assert.equal(best, 'down');
      assert.ok(loss > 0.9, `${loss}`);
    }
  });

  it('counts points in the last moves', async () => {
    const { prospects } = await mindsFor({}, 2);
    assert.deepEqual(prospects(boardOf('8 8 0 0/2 0 0 0/2 0 0 0/0 0 0 0'), 1), [4, 16, 4, 16]);
  });

  it('minds less what can only hurt after the last move', async () => {
    const { ai, grade } = await mindsFor({}, 1);
    const { turns } = playGame({ seed: 'limit' }, ai, { slips: 0.05, maxMoves: 800 });
    const faulted = turns.filter((turn) => grade(turn).grade !== 'good');
    assert.ok(shareOf(faulted, (turn) => grade(turn, 20).grade === 'good') > 0.25);
  });

  it('gives most bad grades to moves planted at random, and none to the first moves', async () => {
    const { ai, grade } = await mindsFor({}, 1);
    const games = ['a', 'b', 'c', 'd'].map((seed) =>
      playGame({ seed }, ai, { slips: 0.05 }).turns.map((turn) => ({ ...turn, ...grade(turn) })),
    );
    assert.ok(shareOf(games.flat().filter(isBad), ({ planted }) => planted) > 0.5);
    assert.deepEqual(games.flatMap((moves) => moves.slice(0, 20)).filter(isBad), []);
  });

  for (const size of [3, 4, 5]) {
    it(`ranks the random, corner and AI players on ${size}×${size}`, async () => {
      const { ai, grade } = await mindsFor({ size }, 1);
      const accuracy = (playerFor, games) =>
        accuracyOf(
          Array.from({ length: games }, (_, index) => `rank-${index}`)
            .flatMap((seed) => playGame({ size, seed }, playerFor(seed), { maxMoves: 1000 }).turns)
            .map((turn) => grade(turn)),
        );
      const [random, corner] = ['random', 'corner'].map((name) =>
        accuracy((seed) => simplePlayer(name, seed), 12),
      );
      const best = accuracy(() => ai, 1);
      assert.ok(random < corner && corner < best, `${random}, ${corner}, ${best}`);
    });
  }
});

describe('the learned 3×3 player', () => {
  it('wins far more often than the heuristic one', async () => {
    const { ai } = await mindsFor({ size: 3 }, 2);
    const games = Array.from(
      { length: 60 },
      (_, index) => playGame({ size: 3, seed: `win-${index}` }, ai).game,
    );
    assert.ok(shareOf(games, ({ state }) => state.won) >= 0.55);
  });

  it('shares its tables, even with a player that is still building them', async () => {
    const weights = await loadWeights({ size: 3 });
    for (const build of [
      () => learnedModels({ size: 3, target: 128 }, weights)[0],
      () => heuristicModel(3, 128),
    ]) {
      const begun = build();
      assert.equal(begun.next().done, false);
      assert.equal(finish(build()), finish(begun));
    }
  });
});

describe('reviewGame', () => {
  it('grades every move, on any size and ratio, with edits and limits', async () => {
    for (const size of [2, 3, 4, 5, 16]) {
      for (const rules of [
        {},
        { spawnRatio: '1:1:1', target: 8, afterWin: 'continue' },
        { maxMoves: 9, target: 'none' },
      ]) {
        const game = played({ ...rules, size, seed: 'any' }, 3);
        const { board } = game.state;
        game.setBoard(board.map((row, y) => row.map((_, x) => (x || y ? 0 : 3))));
        const edited = game.state;
        const total = cycle(game, 9).state.moves;
        const progress = [];
        const onProgress = (...counts) => progress.push(counts);
        const { accuracy, moves } = await reviewGame(game.export(), { budgetMs: 0.2, onProgress });

        assert.deepEqual(
          progress,
          Array.from({ length: total }, (_, index) => [index + 1, total]),
        );
        assert.equal(moves.length, total);
        assert.ok(slide(edited.board, moves[edited.moves].best).moved);
        assert.ok(moves.every(({ loss }) => loss >= 0 && loss <= 1) && accuracy >= 0 && accuracy <= 100);
      }
    }
  });

  it('judges the choice and not the luck', async () => {
    const reviews = ['a', 'b', 'c', 'd'].map((seed) => {
      const game = new Game({ position: '16 8/4 0', seed });
      game.move('down');
      return reviewGame(game.export());
    });
    const [first, ...others] = await Promise.all(reviews);
    assert.ok(first.moves[0].loss > 0);
    for (const other of others) assert.deepEqual(other, first);
  });

  it('gives 100 to a game with no moves', async () =>
    assert.deepEqual(await reviewGame(new Game().export()), { accuracy: 100, moves: [], lessons: [] }));

  it('stops when it is aborted, with the reason', async () => {
    const code = played({ size: 3, seed: 'abort' }, 10).export();
    const controller = new AbortController();
    const seen = [];
    const onProgress = (done) => seen.push(done) === 3 && controller.abort(new Error('closed'));
    await assert.rejects(reviewGame(code, { signal: controller.signal, onProgress }), /closed/);
    assert.deepEqual(seen, [1, 2, 3]);
    await assert.rejects(reviewGame(code, { signal: AbortSignal.abort() }), { name: 'AbortError' });
  });

  it('names a bad argument', async () => {
    const code = played({ seed: 'bad' }, 10).export();
    await assert.rejects(reviewGame('hello'), /not a game code/);
    await assert.rejects(reviewGame(code.slice(0, -3)), /game code/);
    await assert.rejects(reviewGame(7), /must be text/);
    for (const budgetMs of [0, NaN, Infinity, '5'])
      await assert.rejects(reviewGame(code, { budgetMs }), /budgetMs/);
  });
});
