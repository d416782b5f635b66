import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { indexOf } from '../../build/site/assets/search-index.js';
import { QUESTIONS } from './questions.js';

const passages = JSON.parse(readFileSync('build/site/assets/passages.json', 'utf8'));
const index = indexOf(passages);
const sectionOf = ({ id }) => id.replace(/^docs\/|\.html/g, '');
const found = (question) => index.search(question).slice(0, 3).map(sectionOf);

describe('the search', () => {
  it('is asked only about sections that exist', () => {
    const sections = passages.map(sectionOf);
    assert.deepEqual(
      QUESTIONS.flatMap(([, ...answers]) => answers.filter((answer) => !sections.includes(answer))),
      [],
    );
  });

  it('has the answer among its first three results, for at least 27 of 30 questions', (test) => {
    const missed = QUESTIONS.filter(
      ([question, ...answers]) => !found(question).some((section) => answers.includes(section)),
    );
    for (const [question] of missed) test.diagnostic(`${question}: ${found(question)}`);
    assert.ok(QUESTIONS.length === 30 && missed.length <= 3, `${missed.length} were missed`);
  });

  for (const [question, section] of [
    ['when the player wins', /^events#do-something-when-the-player-wins$/],
    ['addEventListener', /^events/],
    ['how do I change tile colors', /^themes#change-the-colour-of-a-tile$/],
    ['--game-2048-tile-4-color', /^themes#change-the-colour-of-a-tile$/],
    ['getShadowRoot', /^troubleshooting#in-a-pop-up/],
  ]) {
    it(`has the right section first for "${question}"`, () => assert.match(found(question)[0], section));
  }
});
