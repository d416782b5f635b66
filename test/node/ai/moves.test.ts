import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { BOTTOM, expand, GAIN, SLOT } from '../../../src/ai/packed/moves.js';
import { pack } from '../../../src/ai/packed/pack.js';
import { buildRows } from '../../../src/ai/packed/rows.js';
import { ILLEGAL } from '../../../src/ai/search.js';
import { slide } from '../../../src/engine/index.js';
import { boardsOf, check, DIRECTIONS } from '../../support/games.js';

const transpose = (board) => board.map((_, row) => board.map((line) => line[row]));

function finish(steps) {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

const tables = [2, 3, 4].map((size) => finish(buildRows(size, (exponent) => 2 ** exponent)));

function outcomesOf(board, topExponent) {
  const slots = new Int32Array(5 * SLOT);
  slots.set(pack(board, { topExponent, lowestGap: 2 }));
  expand(tables[board.length - 2], slots, 0);
  return DIRECTIONS.map((_, move) => slots.subarray((move + 1) * SLOT));
}

describe("the AI's fast moves equal the engine's", () => {
  it('on packed boards', () => {
    const tiles = fc.constantFrom(0, 0, 2, 2, 4, 8, 256, 2048, 8192);
    check(
      fc.property(boardsOf(tiles, 2, 4), (board) => {
        outcomesOf(board, 14).forEach((outcome, move) => {
          const expected = slide(board, DIRECTIONS[move]);
          assert.equal(outcome[GAIN], expected.moved ? expected.gained : ILLEGAL);
          assert.deepEqual(
            [outcome[0], outcome[BOTTOM]],
            pack(move % 2 ? expected.board : transpose(expected.board), { topExponent: 15 }),
          );
        });
      }),
      1000,
    );
  });

  it('in what is legal, when large tiles are scaled down', () => {
    const tiles = fc.constantFrom(2, 4, 16, 128, 4096, 16384, 65536, 131072);
    check(
      fc.property(boardsOf(tiles, 4, 4), (board) => {
        const legal = outcomesOf(board, 12).map((outcome) => outcome[GAIN] !== ILLEGAL);
        assert.deepEqual(
          legal,
          DIRECTIONS.map((direction) => slide(board, direction).moved),
        );
      }),
    );
  });
});
