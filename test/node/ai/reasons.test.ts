import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { comparer } from '../../../src/ai/compare.js';
import { explain } from '../../../src/ai/reasons/explain.js';
import { resolveRules } from '../../../src/engine/resolve-rules.js';
import { reasonForHint } from '../../../src/features/assistant/hint-reason.js';
import { bothSidesOf, clueOf } from '../../../src/features/review/words.js';
import { Texts } from '../../../src/i18n/texts.js';
import { Game, slide } from '../../../src/engine/index.js';
import { variantOf } from '../../../src/engine/variant.js';
import { DIRECTIONS } from '../../support/games.js';
import { plainChecks } from '../../support/plain-reasons.js';
import { gradedMoves, playGame, simplePlayer } from '../../support/review.js';

const textsFor = (rules, sources) =>
  new Texts({ locale: 'en', messages: null, tileLabels: [], tiles: variantOf(rules).tiles, ...sources });

/** One move, graded by the given `losses` and not by the AI. A move that they leave out is as bad as the one played. */
async function moveOn(position, played, losses, rules = {}) {
  const game = new Game({ position, ...rules });
  const prospects = DIRECTIONS.map((way) =>
    slide(game.state.board, way, rules).moved ? 1 - (losses[way] ?? 0.5) : null,
  );
  game.move(played);
  return (await gradedMoves(game.export(), { prospects }))[0];
}

async function sentences(position, played, best, { rules = {}, ...sources } = {}) {
  const move = await moveOn(position, played, { [best]: 0 }, rules);
  const texts = textsFor(resolveRules({ position, ...rules }), sources);
  return bothSidesOf(move, move.answers[played], texts).join(' ').trim();
}

const CLASSIC = textsFor(resolveRules({}));

function hint(position, direction, sources) {
  const rules = resolveRules({ position });
  return reasonForHint({ board: rules.position, moves: 0 }, direction, rules)?.(textsFor(rules, sources));
}

describe('every reason that is found', () => {
  for (const [name, rules, games] of [
    ['4×4', {}, 3],
    ['3×3', { size: 3 }, 5],
    ['3×4 Fibonacci', { rows: 3, columns: 4, mergeRule: 'fibonacci' }, 2],
    ['a board with a wall', { position: '0 0 0 0/0 # 0 0/0 0 0 0/0 0 0 0' }, 2],
  ]) {
    it(`holds by a plain check of the boards, on ${name}`, () => {
      const check = plainChecks({ mergeRule: rules.mergeRule });
      const seen = new Set();
      for (let index = 0; index < games; index++) {
        const seed = `reasons-${index}`;
        const { game, turns } = playGame({ ...rules, seed }, simplePlayer('corner', seed, rules), {
          slips: 0.05,
        });
        const inForce = game.state.rules;
        for (const { board } of turns) {
          for (const directions of DIRECTIONS.flatMap((worse) =>
            DIRECTIONS.map((better) => ({ worse, better })),
          )) {
            for (const finding of explain({ board, moves: 0 }, directions, inForce)) {
              assert.doesNotThrow(
                () => check(finding, board, directions),
                JSON.stringify({ board, directions, finding }),
              );
              seen.add(finding.reason);
            }
          }
        }
      }
      assert.deepEqual([...seen].sort(), ['corner', 'merge', 'order', 'risk', 'room']);
    });
  }
});

describe('every reason that needs a line', () => {
  for (const [name, rules] of [
    ['4×4', {}],
    ['3×4 Fibonacci', { rows: 3, columns: 4, mergeRule: 'fibonacci' }],
    ['a board with a wall', { position: '0 0 0 0/0 # 0 0/0 0 0 0/0 0 0 0' }],
  ]) {
    it(`holds by a plain replay of both lines, on ${name}`, async () => {
      const check = plainChecks({ mergeRule: rules.mergeRule });
      const seen = new Set();
      for (const seed of ['lines-1', 'lines-2']) {
        const { game } = playGame({ ...rules, seed }, simplePlayer('corner', seed, rules));
        for (const { board, answers } of await gradedMoves(game.export(), { budgetMs: 0.3 })) {
          for (const answer of Object.values(answers).filter(({ finding, lines }) => finding && lines)) {
            assert.doesNotThrow(
              () => check(answer.finding, board, answer),
              JSON.stringify({ board, answer }),
            );
            seen.add(answer.finding.how);
          }
        }
      }
      assert.deepEqual([...seen].sort(), ['clears', 'makes']);
    });
  }

  /** Compares Left and Right where, of their 21 lines each, so many join 4, 4 and 8 in three moves. */
  function withChains(afterLeft, afterRight) {
    const rules = resolveRules({ position: '0 0 0 0/0 0 0 0/0 4 0 0/64 32 8 4' });
    const lineOf = (made) =>
      [1, 2, 1].map((move, at) => ({ move, cell: 0, value: 2, made: made[at], room: 5 }));
    const playOut = async (_, first) =>
      Array.from({ length: 21 }, (_, index) =>
        lineOf(index < (first === 'left' ? afterLeft : afterRight) ? [0, 8, 16] : [0, 0, 0]),
      );
    const game = { rules, variant: variantOf(rules) };
    return comparer({ board: rules.position, moves: 0 }, game, { explain, playOut })('left', 'right');
  }

  it('goes before a small merge, and marks the tiles that will join', async () => {
    const { finding } = await withChains(2, 19);
    assert.deepEqual([finding.value, finding.moves], [16, 3]);
    assert.deepEqual(
      finding.tiles.map(({ row, column }) => `${row},${column}`),
      ['2,1', '3,2', '3,3'],
    );
  });

  it('is not drawn from a few lucky lines', async () => {
    assert.equal((await withChains(9, 12)).finding.reason, 'merge');
    assert.equal((await withChains(0, 9)).finding.reason, 'merge');
  });

  it('stays within the moves that are left', async () => {
    const { answers } = await moveOn('0 0 0 0/0 2 0 0/0 0 4 0/0 0 0 0', 'up', { left: 0 }, { maxMoves: 7 });
    assert.deepEqual(
      answers.up.lines.map(({ length }) => length),
      [7, 7],
    );
  });
});

describe('both sides of a lesson', () => {
  for (const [position, played, best, expected] of [
    [
      '2 4 2/8 16 4/4 4 2',
      'right',
      'left',
      /^After Right, any new tile ends the game\. .*Left cuts the risk .* from 100% to/,
    ],
    [
      '8 2 2/16 8 4/32 16 8',
      'left',
      'right',
      /^After Left, a new 2 ends the game, and it comes 90% of the time\. Right cuts the risk .* Right lines up/,
    ],
    [
      '2 8 4 2/4 32 2 2/2 16 64 16/32 128 32 8',
      'down',
      'right',
      /from 90% to 9%\. Right puts the empty cell where a new 2 can join a neighbour\.$/,
    ],
    [
      '0 0 0 0/0 0 0 0/0 2 0 0/64 8 0 0',
      'right',
      'left',
      /^Right moves the 64 out of its corner\. Left keeps the largest/,
    ],
    [
      '2 0 0 4/0 0 4 2/0 32 16 4/0 512 32 16',
      'down',
      'left',
      /^Down leaves the largest tile outside the corners\. Left puts/,
    ],
    [
      '0 0 0 0/0 0 2 0/0 0 256 0/0 256 4 0',
      'up',
      'left',
      /^Up leaves the two 256s apart\. Left lines up the two 256s/,
    ],
    [
      '0 0 0 0/0 2 0 0/0 64 64 0/0 0 0 0',
      'up',
      'down',
      /^Up pulls the two 64s apart\. Down keeps the two 64s side by side/,
    ],
    ['0 0 2 4/0 0 0 2/8 0 0 0/0 0 8 8', 'up', 'left', /^Up leaves two 8s apart\. Left joins two 8s\.$/],
    [
      '128 64 32 16/2 0 0 0/4 0 0 0/8 0 0 2',
      'down',
      'left',
      /^Down breaks the run of 128, 64, 32, and 16 along the edge\. Left keeps/,
    ],
    [
      '0 0 0 0/32 8 4 0/0 4 64 32/256 128 16 8',
      'left',
      'right',
      /^Left shuts a 4 in behind larger tiles\. Right leaves no 4 shut in\.$/,
    ],
  ]) {
    it(`are told of ${played} and ${best} on ${position}`, async () =>
      assert.match(await sentences(position, played, best), expected));
  }

  it('name the last pair, where the move played joins it and the better one keeps it', () => {
    const rules = resolveRules({ position: '4 0 2 0/4 0 0 0/64 32 16 8/16 128 64 32' });
    const finding = explain({ board: rules.position, moves: 0 }, { worse: 'down', better: 'left' }, rules).at(
      -1,
    );
    const move = { board: rules.position, answers: { down: { loss: 0.1 } } };
    assert.deepEqual(bothSidesOf(move, { worse: 'down', better: 'left', finding }, CLASSIC), [
      'Down leaves no pair to join.',
      'Left keeps two 4s side by side, ready to join.',
    ]);
  });

  it('note where the best move gives up a corner that the move played keeps', async () => {
    const above = '2 0 0 0/0 0 0 0/0 32 0 0';
    const moves = await Promise.all(
      ['128 4 8 32', '128 4 32 0'].map((row) => moveOn(`${above}/${row}`, 'down', { right: 0 })),
    );
    assert.deepEqual(
      moves.map(({ finding, isTradeOff }) => `${finding.reason} ${isTradeOff}`),
      ['merge false', 'merge true'],
    );
  });

  it('note where the best move leaves less room, or pulls the largest tile into the middle', async () => {
    const moves = await Promise.all([
      moveOn('2 0 0 0/4 0 0 2/4 16 4 0/64 32 16 2', 'down', { right: 0 }),
      moveOn('4 0 0 0/8 4 0 2/16 32 8 2/64 16 64 16', 'down', { up: 0 }),
      moveOn('4 0 0 2/16 4 0 0/32 16 8 0/128 64 32 16', 'down', { right: 0 }),
    ]);
    assert.deepEqual(
      moves.map(({ finding, isTradeOff }) => `${finding.reason} ${isTradeOff}`),
      ['merge true', 'merge true', 'merge false'],
    );
  });

  it('call no tile shut in that looks so before the move, or after the better one', () => {
    const rules = resolveRules({ position: '0 2 2 4/4 16 4 2/4 2 16 4/16 128 32 16' });
    const findings = explain({ board: rules.position, moves: 0 }, { worse: 'down', better: 'left' }, rules);
    assert.ok(findings.every(({ how }) => how !== 'shuts in'));
  });

  it('are not made up where no reason is true', async () => {
    const still = ['0 0 0 0/0 2 0 0/0 0 4 0/0 0 0 0', 'up', 'left', { rules: { maxMoves: 3 } }];
    assert.equal(await sentences(...still), 'Left looks better to the AI than Up, for no simple reason.');
  });

  const LINED_UP = ['0 0 0 0/0 0 2 0/0 0 256 0/0 256 4 0', 'up', 'left'];

  it('call tiles by their labels', async () =>
    assert.match(
      await sentences(...LINED_UP, { tileLabels: [...'abcdefg', 'Goose'] }),
      /Left lines up Goose and Goose/,
    ));

  it("give way to the page's own verdict, which is said once", async () => {
    const messages = { moveVerdict: '{played} {loss} {best}' };
    assert.equal(await sentences(...LINED_UP, { messages }), 'Up 50% Left');
    assert.equal(await sentences('2 4 2/8 16 4/4 4 2', 'right', 'left', { messages }), 'Right 50% Left');
  });

  it('speak of no risk where a win stops the game first, nor of a corner in the last moves', async () => {
    const stops = { rules: { target: 64, afterWin: 'stop' } };
    const tight = ['32 32 8/2 16 32/4 8 16', 'left', 'right'];
    assert.match(await sentences(...tight), /ends the game|risk/);
    assert.doesNotMatch(await sentences(...tight, stops), /ends the game|risk/);
    const cornered = ['0 0 0/0 2 0/64 8 0', 'right', 'left'];
    assert.match(await sentences(...cornered), /corner/);
    assert.doesNotMatch(await sentences(...cornered, { rules: { maxMoves: 3 } }), /corner/);
  });
});

describe('a quiz', () => {
  // Left and Right both join the 16s.
  const TWO_WAYS = '4 2 0 0/8 0 8 4/16 0 16 8/64 32 4 16';

  it('gives a clue only if no answer that fits it is refused', async () => {
    const clueWhere = async (losses) => clueOf(await moveOn(TWO_WAYS, 'down', losses), CLASSIC);
    assert.equal(await clueWhere({ left: 0, right: 0.01 }), 'Another move joins two 16s.');
    assert.equal(await clueWhere({ left: 0, right: 0.2 }), '');
  });

  it('compares a poor answer with the best move, and a good one with the move played', async () => {
    const { answers } = await moveOn(TWO_WAYS, 'down', { left: 0, right: 0.2, up: 0.01 });
    assert.deepEqual(
      DIRECTIONS.map((way) => `${answers[way].worse} ${answers[way].better}`),
      ['down up', 'right left', 'down left', 'down left'],
    );
    assert.ok(answers.right.finding ?? answers.right.lines);
  });

  it('has only clues that are false of every refused answer, in a whole game', async () => {
    const { game } = playGame({ seed: 'clues' }, simplePlayer('corner', 'clues'));
    const check = plainChecks({});
    const faults = (await gradedMoves(game.export(), { budgetMs: 0.3 })).filter(({ finding }) => finding);
    const clued = faults.filter((move) => clueOf(move, CLASSIC).startsWith('Another move'));
    assert.ok(clued.length > 0);
    for (const { board, played, best, answers } of clued) {
      for (const { worse } of Object.values(answers).filter(({ grade }) => grade !== 'good'))
        check(answers[played].finding, board, { worse, better: best });
    }
  });
});

describe("a hint's reason", () => {
  it('is the one that speaks against most other moves', () => {
    assert.equal(hint('0 0 0 0/0 0 2 0/0 0 256 0/0 256 4 0', 'left'), 'It lines up 256 and 256.');
    assert.equal(hint('2 4 2/8 16 4/4 4 2', 'left'), 'It is safer than Right.');
  });

  it('speaks of order only where the run starts in a corner', () => {
    assert.equal(hint('0 0 0 0/8 4 0 2/2 8 4 0/16 64 16 8', 'left'), undefined);
    assert.equal(hint('4 0 0 0/8 0 0 2/2 4 0 0/64 32 16 8', 'left'), 'It keeps your large tiles in order.');
  });

  it('is left out where none is true, and where the page has worded only the hint', () => {
    assert.equal(hint('0 0 0 0/0 2 0 0/0 0 4 0/0 0 0 0', 'left'), undefined);
    assert.equal(hint('2 4 2/8 16 4/4 4 2', 'left', { messages: { hinted: 'Prova {direction}' } }), '');
  });
});
