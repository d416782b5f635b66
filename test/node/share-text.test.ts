import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { writeCode } from '../../src/engine/code.js';
import { GameModel } from '../../src/engine/model.js';
import { resolveRules } from '../../src/engine/resolve-rules.js';
import { squaresOf, textOf } from '../../src/features/panels/share-text.js';
import { readGame } from '../../src/features/transfer/read-game.js';

describe('the squares of a result', () => {
  it('rise with the tiles', () => {
    const board = [
      [0, 2, 4],
      [8, 32, 128],
      [512, 2048, 65536],
    ];
    assert.equal(squaresOf(board), '⬜🟨🟨\n🟧🟥🟪\n🟦⬛⬛');
  });

  it('stand for blocks of cells on a large board', () => {
    const board = Array.from({ length: 9 }, () => Array(9).fill(0));
    board[0][1] = 2;
    board[8][8] = 512;
    assert.equal(squaresOf(board), `🟨⬜⬜⬜⬜\n${'⬜⬜⬜⬜⬜\n'.repeat(3)}⬜⬜⬜⬜🟦`);
  });
});

describe('pasted text', () => {
  const game = new GameModel(resolveRules({ seed: 'pasted' }));
  for (let turn = 0; turn < 40; turn++) game.move(turn % 4);
  const code = writeCode(game);
  const url = `https://example.com/play#game-2048=${code}`;
  const post = { summary: '2048 (4×4): score 9.', squares: squaresOf(game.state.board) };
  const wrapped = url.replace(/.{30}/g, '$&\r\n');

  for (const [name, text] of Object.entries({
    'a result with a link': textOf({ ...post, url }),
    'a result with a code': textOf({ ...post, code }),
    'a result with a link, on one line': textOf({ ...post, url }).replaceAll('\n', ' '),
    'a result with a code, on one line': textOf({ ...post, code }).replaceAll('\n', ' '),
    'a link and an exclamation mark': `${url}!`,
    'a link and words': `Look: ${url} beat a decade of 2048, if you can`,
    'a wrapped link': wrapped,
    'a wrapped link and words': `${wrapped}\nSent from my phone`,
  })) {
    it(`opens as ${name}`, async () => assert.equal(writeCode(await readGame(text)), code));
  }

  it('is refused if its code is cut short', () =>
    assert.rejects(readGame(`${url.slice(0, -2)} try it`), /cut short/));

  it("opens as the original's gameState in quotes", async () => {
    const save = JSON.stringify({
      grid: {
        cells: [
          [null, { value: 8 }],
          [null, null],
        ],
      },
      score: 20,
    });
    for (const text of [`'${save}'`, `"${save}"`, `“${save}”\n`, JSON.stringify(save)])
      assert.equal((await readGame(text)).score, 20, text);
  });
});
