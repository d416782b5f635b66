import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { reviewGame } from '../../../src/ai/index.js';
import { chooseLessons, faultsAmong } from '../../../src/ai/lessons.js';
import { makePlayer } from '../../../src/ai/player.js';
import { Game } from '../../../src/engine/index.js';
import { readCode } from '../../../src/engine/read-code.js';
import { finish } from '../../../src/engine/finish.js';
import { played } from '../../support/games.js';
import { isBad, playGame, simplePlayer } from '../../support/review.js';

const lostGame = (rules) => playGame(rules, simplePlayer('corner', rules.seed));

describe('lessons', () => {
  it('are up to three poor moves of a lost game, in its order and ten or more apart, with the worst among them', async () => {
    const counts = [];
    for (const seed of ['a', 'b', 'c', 'd']) {
      const { game, turns } = lostGame({ seed });
      const { moves, lessons } = await reviewGame(game.export(), { budgetMs: 0.3 });
      const [first, second, third = Infinity] = lessons.map(({ move }) => move);
      counts.push(lessons.length);
      assert.ok(first < moves.length - 20 && second - first >= 10 && third - second >= 10, seed);
      const mostLoss = Math.max(...moves.map(({ loss }) => loss));
      assert.ok(lessons.some(({ move }) => moves[move].loss === mostLoss));
      for (const { move, reason, tiles } of lessons) {
        assert.notEqual(moves[move].grade, 'good');
        assert.equal(reason, moves[move].reason);
        for (const { row, column, value } of tiles) assert.equal(turns[move].board[row][column], value);
      }
    }
    assert.deepEqual(counts.sort().slice(1), [3, 3, 3]);
  });

  it('name the tiles around the last empty cell of a fatal move', async () => {
    const game = new Game({ position: '2 4 2/8 16 4/4 4 2' });
    game.move('right');
    const [{ move, reason, tiles }] = (await reviewGame(game.export())).lessons;
    assert.deepEqual([move, reason], [0, 'risk']);
    assert.deepEqual(tiles.map(({ row, column }) => `${row},${column}`).sort(), ['1,0', '2,0', '2,1']);
  });
});

describe('the choice of lessons', () => {
  const game = finish(readCode(lostGame({ seed: 'a' }).game.export()));
  const fault = (grade, loss, reason) => ({ grade, loss, finding: reason && { reason, tiles: [] } });

  /** `faults` and the result count moves back from the end. The board is safe until five before it. */
  function chosenAmong(faults, played = game) {
    const graded = Array.from({ length: game.moves }, (_, moves) => ({
      moves,
      safety: game.moves - moves > 5 ? 0.75 : 0.125,
      ...(faults[game.moves - moves] ?? fault('good', 0)),
    }));
    return chooseLessons(graded, played).map(({ move, kind }) => [game.moves - move.moves, kind]);
  }

  it('calls a blunder at the end a late chance, and the costly move before it the trouble', () => {
    const faults = { 14: fault('mistake', 0.2, 'corner'), 2: fault('blunder', 1, 'risk') };
    assert.deepEqual(chosenAmong(faults), [
      [14, 'trouble'],
      [2, 'end'],
    ]);
  });

  it('says of no move after the worst that the trouble began there', () => {
    const faults = { 14: fault('blunder', 0.5, 'corner'), 2: fault('mistake', 0.2, 'risk') };
    assert.deepEqual(chosenAmong(faults), [
      [14, undefined],
      [2, undefined],
    ]);
  });

  it('takes only reasons whose gain can be seen', () => {
    const faults = {
      120: { ...fault('mistake', 0.2), finding: { reason: 'order', how: 'run', isLarge: false, tiles: [] } },
      100: { ...fault('mistake', 0.2), finding: { reason: 'corner', how: 'takes', tiles: [] } },
      80: fault('inaccuracy', 0.04, 'corner'),
      60: fault('inaccuracy', 0.04, 'order'),
      40: { ...fault('mistake', 0.2, 'risk'), isTradeOff: true },
      14: fault('mistake', 0.2, 'room'),
      2: fault('blunder', 1, 'risk'),
    };
    assert.deepEqual(chosenAmong(faults), [
      [80, 'habit'],
      [60, undefined],
      [2, 'end'],
    ]);
  });

  it('takes a move with no reason only if it is the worst', () => {
    const faults = {
      80: fault('inaccuracy', 0.04, 'order'),
      60: fault('mistake', 0.2),
      40: fault('blunder', 0.3),
    };
    assert.deepEqual(chosenAmong(faults), [
      [80, undefined],
      [40, undefined],
    ]);
  });

  it('finds no habit in a game in which autoplay took part', () => {
    const faults = { 80: fault('mistake', 0.2, 'corner'), 40: fault('blunder', 0.3, 'corner') };
    const helped = { variant: game.variant, cells: game.cells, moves: game.moves, assists: ['autoplay'] };
    assert.deepEqual(
      [chosenAmong(faults)[0], chosenAmong(faults, helped)[0]],
      [
        [80, 'habit'],
        [80, undefined],
      ],
    );
  });

  it('lists the moves that have a reason first, and among them the worst grade', () => {
    const moves = [
      fault('blunder', 0.3),
      fault('inaccuracy', 0.04, 'room'),
      fault('good', 0),
      fault('mistake', 0.2, 'line'),
    ];
    assert.deepEqual(faultsAmong(moves), [moves[3], moves[1], moves[0]]);
  });
});

describe('a review', () => {
  it('gives most mistakes and blunders a reason, and no good move one', async () => {
    const reviews = ['e', 'f', 'g', 'h'].map((seed) =>
      reviewGame(lostGame({ seed }).game.export(), { budgetMs: 1 }),
    );
    const moves = (await Promise.all(reviews)).flatMap((review) => review.moves);
    const bad = moves.filter(isBad);
    assert.ok(bad.filter(({ reason }) => reason).length > 0.75 * bad.length);
    assert.ok(moves.every(({ grade, reason }) => grade !== 'good' || reason === null));
  });

  it('is the same whatever the clock does, and whatever was reviewed before', async (test) => {
    for (const [rules, budgetMs] of [
      [{ size: 3 }, 2],
      [{ maxMoves: 60 }, 2],
      [{ maxMoves: 10 }, 31],
      [{ rows: 2, columns: 4 }, 2],
    ]) {
      const code = lostGame({ ...rules, seed: 'twice' }).game.export();
      const first = await reviewGame(code, { budgetMs });
      let now = 0;
      const clock = test.mock.method(performance, 'now', () => (now += 3));
      assert.deepEqual(await reviewGame(code, { budgetMs }), first);
      clock.mock.restore();
    }
  });

  it('weighs the last moves under max-moves by their share of the final score', async () => {
    const game = new Game({ position: '64 64 0 0/0 0 0 0/0 0 0 0/0 0 0 0', maxMoves: 2, seed: 'last' });
    game.move('left');
    game.setBoard([[8, 8, 0, 0], ...Array(3).fill([0, 0, 0, 0])]);
    game.move('down');
    assert.equal(game.state.score, 128);
    assert.equal((await reviewGame(game.export())).moves[1].loss, 16 / 128);
  });

  it('gives a good game under max-moves a good accuracy, however its last moves went', async () => {
    const rules = { maxMoves: 100, seed: 'limit' };
    const { bestMove } = makePlayer(new Game(rules).state.rules, { depth: 2 });
    const { moves } = await reviewGame(playGame(rules, (board) => bestMove(board)).game.export(), {
      budgetMs: 1,
    });
    assert.ok(moves.slice(-6).some(({ loss }) => loss > 0));
    assert.ok(moves.slice(-6).every(({ loss }) => loss < 0.2));
  });

  it('finds no fault with a last move that passes up a merge, where the score is the sum of the board', async () => {
    const lossUnder = async (scoring) => {
      const game = played({ position: '8 8 0 0/0 0 0 0/0 0 0 0/0 0 0 0', maxMoves: 1, scoring }, 0);
      game.move('down');
      return (await reviewGame(game.export())).moves[0].loss;
    };
    assert.deepEqual([await lossUnder('sum'), await lossUnder(undefined)], [0, 1]);
  });
});
