import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { explain } from '../../../src/ai/reasons/explain.js';
import { resolveRules } from '../../../src/engine/resolve-rules.js';
import { reasonForHint } from '../../../src/features/assistant/hint-reason.js';
import { sentenceOf } from '../../../src/features/review/words.js';
import { Texts } from '../../../src/i18n/texts.js';
import { variantOf } from '../../../src/engine/variant.js';
import { DIRECTIONS } from '../../support/games.js';
import { plainChecks } from '../../support/plain-reasons.js';
import { playGame, simplePlayer } from '../../support/review.js';

const textsFor = (rules, sources) =>
  new Texts({ locale: 'en', messages: null, tileLabels: [], tiles: variantOf(rules).tiles, ...sources });

function sentence(position, played, best, { rules: given = {}, isAsking = false, ...sources } = {}) {
  const rules = resolveRules({ position, ...given });
  const move = { board: rules.position, moves: 0, played, best, loss: 0.5 };
  const [finding] = explain(move, { worse: played, better: best }, rules);
  return sentenceOf({ move: { ...move, finding } }, textsFor(rules, sources), { isAsking });
}

function hint(position, direction, sources) {
  const rules = resolveRules({ position });
  return reasonForHint({ board: rules.position, moves: 0 }, direction, rules)?.(textsFor(rules, sources));
}

describe('every reason that is found', () => {
  for (const [name, rules, games] of [
    ['4×4', {}, 6],
    ['3×3', { size: 3 }, 10],
    ['3×4 Fibonacci', { rows: 3, columns: 4, mergeRule: 'fibonacci' }, 2],
    ['a board with a wall', { position: '0 0 0 0/0 # 0 0/0 0 0 0/0 0 0 0' }, 4],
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

describe("a lesson's sentence", () => {
  for (const [position, played, best, expected] of [
    ['2 4 2/8 16 4/4 4 2', 'right', 'left', 'After Right, any new tile ends the game.'],
    ['8 2 2/16 8 4/32 16 8', 'left', 'right', 'After Left, the new tile ends the game 90% of the time.'],
    ['0 0 0 0/0 0 0 0/0 2 0 0/64 8 0 0', 'right', 'left', 'Right moves your 64 out of its corner.'],
    ['0 0 0 0/0 0 2 0/0 0 256 0/0 256 4 0', 'up', 'left', 'Left would have lined up your two 256s.'],
    ['0 0 0 0/0 2 0 0/0 64 64 0/0 0 0 0', 'up', 'down', 'Up pulls your two 64s apart.'],
    ['0 0 2 4/0 0 0 2/8 0 0 0/0 0 8 8', 'up', 'left', 'Left would have joined two 8s.'],
    [
      '128 64 32 16/2 0 0 0/4 0 0 0/8 0 0 2',
      'down',
      'left',
      'Down breaks the run of 128, 64, 32, and 16 along the edge.',
    ],
    [
      '0 0 0 0/0 2 0 0/0 0 4 0/0 0 0 0',
      'up',
      'left',
      'Left looks better to the AI than Up, for no simple reason.',
    ],
  ]) {
    it(expected, () => assert.equal(sentence(position, played, best), expected));
  }

  const LINED_UP = ['0 0 0 0/0 0 2 0/0 0 256 0/0 256 4 0', 'up', 'left'];

  it('keeps the better move to itself while it is asked for', () =>
    assert.equal(
      sentence(...LINED_UP, { isAsking: true }),
      'Another move would have lined up your two 256s.',
    ));

  it('calls tiles by their labels', () =>
    assert.equal(
      sentence(...LINED_UP, { tileLabels: [...'abcdefg', 'Goose'] }),
      'Left would have lined up Goose and Goose.',
    ));

  it("gives way to the page's own verdict", () =>
    assert.equal(
      sentence(...LINED_UP, { messages: { moveVerdict: '{played} {loss} {best}' } }),
      'Up 50% Left',
    ));

  it('speaks of no risk where a win stops the game first, nor of a corner in the last moves', () => {
    const stops = { rules: { target: 64, afterWin: 'stop' } };
    const tight = ['32 32 8/2 16 32/4 8 16', 'left', 'right'];
    assert.match(sentence(...tight), /ends the game|risk/);
    assert.doesNotMatch(sentence(...tight, stops), /ends the game|risk/);
    const cornered = ['0 0 0/0 2 0/64 8 0', 'right', 'left'];
    assert.match(sentence(...cornered), /corner/);
    assert.doesNotMatch(sentence(...cornered, { rules: { maxMoves: 3 } }), /corner/);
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
