// What each reason claims, checked the slow and obvious way: on whole boards, by the public `slide`.
import assert from 'node:assert/strict';
import { slide } from '../../src/engine/index.js';
import { seededDraws } from '../../src/engine/random.js';
import { DIRECTIONS } from './games.js';

const cellsOf = (board) =>
  board.flatMap((cells, row) => cells.map((value, column) => ({ row, column, value })));
const emptyOf = (board) => cellsOf(board).filter(({ value }) => value === 0);
const largestOf = (board) => Math.max(...board.flat());
const cornersOf = (board) => [board[0], board.at(-1)].flatMap((row) => [row[0], row.at(-1)]);
const total = (values) => values.reduce((sum, value) => sum + value, 0);
const withTile = (board, { row, column }, value) => board.with(row, board[row].with(column, value));
/** It grows only when a tile of this value, or a larger one, is made from smaller ones. */
const massFrom = (board, least) => total(board.flat().filter((value) => value >= least));
const transposed = (board) => board[0].map((_, column) => board.map((row) => row[column]));
const around = (board, { row, column }) =>
  [board[row - 1]?.[column], board[row + 1]?.[column], board[row][column - 1], board[row][column + 1]].filter(
    (value) => value >= 0,
  );

/** Every way to read from some cell of an edge to the end of it. */
const alongEdges = (board) =>
  [board, transposed(board)]
    .flatMap((lines) => [lines[0], lines.at(-1)])
    .flatMap((edge) => [edge, [...edge].reverse()])
    .flatMap((edge) => edge.map((_, from) => edge.slice(from)));

export function plainChecks(rules) {
  const after = (board, direction) => slide(board, direction, rules).board;
  const movesFrom = (board) => DIRECTIONS.map((way) => slide(board, way, rules)).filter(({ moved }) => moved);
  const spawns = (rules.mergeRule === 'fibonacci' ? [1, 2] : [2, 4]).map((value, rank) => [
    value,
    [0.9, 0.1][rank],
  ]);

  function riskOf(board, moves) {
    const empty = emptyOf(board);
    if (empty.length > moves) return 0;
    return total(
      empty.flatMap(({ row, column }) =>
        spawns.map(([value, chance]) => {
          const next = movesFrom(withTile(board, { row, column }, value));
          const risks = next.map((move) => (moves > 1 ? riskOf(move.board, moves - 1) : 0));
          return (chance / empty.length) * Math.min(1, ...risks);
        }),
      ),
    );
  }

  /** Does a line have two such tiles with nothing between them, or with only empty cells where `gaps` allows? */
  const hasPair = (lines, [one, other], gaps) =>
    lines.some((cells) => {
      const line = cells.filter((value) => value || !gaps);
      return line.some((value, at) => value + line[at + 1] === one + other && [one, other].includes(value));
    });
  const linesAlong = (board, direction) =>
    ['left', 'right'].includes(direction) ? board : transposed(board);
  const everyLine = (board) => [...board, ...transposed(board)];

  const holdsRun = (board, values) =>
    alongEdges(board).some(
      (line) =>
        line[0] >= values[0] &&
        line.some((_, last) => {
          const run = line.slice(0, last + 1);
          return (
            run.every((value, at) => !(value > run[at - 1]) && value >= values.at(-1)) &&
            total(run) >= total(values)
          );
        }),
    );

  const CHECKS = {
    risk({ risk, riskAtOnce, lesserRisk, fatalValues, match }, { worse, better }) {
      const found = [riskOf(worse, 3), riskOf(worse, 1), riskOf(better, 3)];
      [risk, riskAtOnce, lesserRisk].forEach((chance, at) => assert.ok(Math.abs(chance - found[at]) < 1e-6));
      assert.ok(risk > lesserRisk);
      assert.equal(riskAtOnce === 1, found[1] > 1 - 1e-9);
      const isFatal = (value) => !movesFrom(withTile(worse, emptyOf(worse)[0], value)).length;
      assert.deepEqual(fatalValues, spawns.map(([value]) => value).filter(isFatal));
      if (!match) return;
      const [lost, saved] = [worse, better].map((board) => withTile(board, emptyOf(board)[0], match.value));
      assert.deepEqual([movesFrom(lost), emptyOf(saved)], [[], []]);
      const [{ row, column }] = emptyOf(better);
      const around = [
        saved[row - 1]?.[column],
        saved[row + 1]?.[column],
        saved[row][column - 1],
        saved[row][column + 1],
      ];
      assert.ok(
        around.some(
          (value) =>
            value &&
            slide(
              [
                [value, match.value],
                [0, 0],
              ],
              'left',
              rules,
            ).board[0][1] === 0,
        ),
      );
    },
    corner({ how, tiles: [tile] }, { board, worse, better }) {
      assert.equal(cornersOf(board).includes(largestOf(board)), how === 'keeps');
      assert.ok(!cornersOf(worse).includes(largestOf(worse)));
      assert.ok(cornersOf(better).includes(largestOf(better)));
      if (how === 'takes') return;
      assert.equal(tile.value, largestOf(board));
      assert.ok([0, board.length - 1].includes(tile.row) && [0, board[0].length - 1].includes(tile.column));
    },
    merge({ tiles, how, values, wasLinedUp }, { board, worse, better, directions }) {
      if (how === 'only pair') {
        assert.ok(DIRECTIONS.every((way) => !slide(worse, way, rules).gained));
        assert.ok(slide([values, [0, 0]], 'left', rules).gained && hasPair(everyLine(better), values, false));
        return assert.ok(!wasLinedUp || hasPair(everyLine(board), values, false));
      }
      const isMade = how === 'joins';
      const distance = Math.abs(tiles[0].row - tiles[1].row) + Math.abs(tiles[0].column - tiles[1].column);
      assert.ok(isMade || (how === 'keeps') === (distance === 1));
      const pair = tiles.map(({ value }) => value);
      assert.equal(pair.length, 2);
      assert.ok(slide([pair, [0, 0]], 'left', rules).gained > 0);
      assert.ok(
        isMade
          ? hasPair(linesAlong(board, directions.better), pair, true)
          : hasPair(everyLine(better), pair, false),
      );
      // In Fibonacci a tile between two partners joins only one of them, so a pair in a line proves nothing.
      if (rules.mergeRule === 'fibonacci') return;
      assert.ok(
        !hasPair(linesAlong(board, directions.worse), pair, true) && !hasPair(everyLine(worse), pair, true),
      );
    },
    order({ tiles, how, values: [large, small] = [] }, { board, worse, better }) {
      const values = tiles.map(({ value }) => value);
      if (how === 'shuts in') {
        const hasShutIn = (shown) =>
          cellsOf(shown).some(
            (cell) => cell.value === values[0] && around(shown, cell).every((value) => value > cell.value),
          );
        return assert.deepEqual([board, worse, better].map(hasShutIn), [false, true, false]);
      }
      if (how === 'beside') {
        const [inWorse, inBetter] = [worse, better].map((shown) => {
          assert.equal(largestOf(shown), large);
          return cellsOf(shown)
            .filter(({ value }) => value === small)
            .map((cell) => around(shown, cell).includes(large));
        });
        return assert.ok(inWorse.includes(false) && total(inBetter) > total(inWorse));
      }
      assert.ok(values.length > 1 && values[0] === largestOf(board));
      assert.deepEqual(
        [board, worse].map((shown) => holdsRun(shown, values)),
        [true, false],
      );
      assert.ok(alongEdges(better).some((line) => line[0] >= values[0] && total(line) >= total(values)));
    },
    room: ({ moreCells }, { worse, better }) =>
      assert.ok(moreCells > 0 && emptyOf(better).length - emptyOf(worse).length === moreCells),
    line({ how, moves, value, room, lesserRoom, tiles }, { board, directions }) {
      const [worse, better] = directions.lines.map((line, side) => {
        assert.equal(DIRECTIONS[line[0].move], side ? directions.better : directions.worse);
        assert.ok(line.length <= moves);
        return line.reduce(playPly, board);
      });
      if (how === 'clears') {
        assert.deepEqual([emptyOf(better).length, emptyOf(worse).length], [room, lesserRoom]);
        return assert.ok(room > lesserRoom);
      }
      assert.equal(massFrom(worse, value), massFrom(board, value));
      assert.ok(massFrom(better, value) > massFrom(board, value) && better.flat().includes(value));
      assert.ok(tiles.length > 0 && tiles.every((tile) => tile.value < value));
    },
  };

  function playPly(board, { move, cell, value }) {
    const { moved, board: slid } = slide(board, DIRECTIONS[move], rules);
    const place = cellsOf(slid)[cell];
    assert.ok(moved && place.value === 0 && spawns.some(([tile]) => tile === value));
    return withTile(slid, place, value);
  }

  /** Throws unless the finding is true of these two moves, and of their `lines` if it speaks of those. */
  return (finding, board, directions) => {
    assert.ok(finding.tiles.length > 0 || finding.how === 'clears');
    for (const { row, column, value } of finding.tiles) assert.ok(value > 0 && board[row][column] === value);
    const [worse, better] = [directions.worse, directions.better].map((way) => after(board, way));
    CHECKS[finding.reason](finding, { board, worse, better, directions });
  };
}

/** Does the better move of a `line` lead in other games too? `choose` plays them, with 2s and 4s at 9:1 that the review never saw. */
export function holdsInOtherGames({ how, moves, value }, board, directions, choose, games) {
  const draw = seededDraws('other games');
  let draws = 0;
  function endAfter(first) {
    let shown = board;
    for (let made = 0, move = first; move && made < moves; made++, move = choose(shown)) {
      shown = slide(shown, move).board;
      const empty = emptyOf(shown);
      shown = withTile(shown, empty[Math.floor(draw(draws++) * empty.length)], draw(draws++) < 0.9 ? 2 : 4);
    }
    return shown;
  }
  const measure = (end) =>
    how === 'clears' ? emptyOf(end).length : +(massFrom(end, value) > massFrom(board, value));
  const [worse, better] = [directions.worse, directions.better].map(
    (first) => total(Array.from({ length: games }, () => measure(endAfter(first)))) / games,
  );
  return better > worse;
}
