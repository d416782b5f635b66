import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { entriesOf, positionOf } from '../../../src/puzzles/own-list.js';

const boardsIn = (list) =>
  entriesOf(list).map((entry) =>
    positionOf(entry)
      .map((row) => row.join(' '))
      .join('/'),
  );

describe("a page's own list of puzzles", () => {
  for (const [form, list] of Object.entries({
    semicolons: '4 4/0 0; 8 0/0 8',
    'semicolons and blank lines': '4 4\n0 0;\n\n8 0\n0 8;\n',
    'a blank line': '4 4\n0 0\n\n8 0\n0 8',
    'several blank lines': '4 4\n0 0\n\n\n\n8 0\n0 8',
    'an indented blank line': '\n\t4 4\n\t0 0\n \t\u00a0\n\t8 0\n\t0 8\n',
    'CRLF line ends': '4 4\r\n0 0\r\n\r\n8 0\r\n0 8',
    'CR line ends': '4 4\r0 0\r\r8 0\r0 8',
    'slashes and a blank line': '4 4/0 0\n\n8 0/0 8',
    'slashes in only one board': '4 4/0 0\n\n8 0\n0 8',
    'double spacing and a wider gap': '4 4\n\n0 0\n\n\n\n8 0\n\n0 8',
    'double spacing and semicolons': '4 4\n\n0 0;\n\n8 0\n\n0 8',
  })) {
    it(`has two boards with ${form}`, () => assert.deepEqual(boardsIn(list), ['4 4/0 0', '8 0/0 8']));
  }

  for (const [form, list, board] of [
    ['no blank line', '4 4\n0 0\n8 0\n0 0', '4 4/0 0/8 0/0 0'],
    ['double spacing', '4 4 0 0\n\n0 0 0 0\n\n0 0 0 0\n\n0 0 0 8', '4 4 0 0/0 0 0 0/0 0 0 0/0 0 0 8'],
    ['too few rows for two', '4 4\n\n0 0\n0 8', '4 4/0 0/0 8'],
    ['a slash before the blank line', '4 4/0 0/\n\n8 0/0 0', '4 4/0 0/8 0/0 0'],
  ]) {
    it(`has one board with ${form}`, () => assert.deepEqual(boardsIn(list), [board]));
  }

  for (const [list, cause] of [
    ['4 4\n\n0 0\n\n8 0\n\n0 8', /blank lines may mean one board or several: put ; between boards/],
    ['4 4\n\n0 0\n\n8 0 0\n\n0 0 8', /blank lines may mean/],
    ['4 4\n0 0\n\n8 0\n0 8\n\n2 2', /blank lines may mean/],
    ['4 4/0 y', /Row 2 has "y" as one cell/],
    ['4 4/0 0/0', /rows differ in length at row 3/],
    ['4 4', /too few rows/],
  ]) {
    it(`names the cause in ${JSON.stringify(list)}`, () => assert.throws(() => boardsIn(list), cause));
  }

  it('counts boards between blank lines towards its limit', () =>
    assert.throws(() => entriesOf('4 4\n0 0\n\n'.repeat(101)), /it has 101/));
});
