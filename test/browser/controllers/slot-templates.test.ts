import * as t from '../harness.js';
import { expect, mount, until } from '../harness.js';

const FORM = '<template slot="prize"><form><input name="email"></form></template>';

const copiesIn = (game) =>
  [...game.querySelectorAll(':scope > :not(template)')].map(({ outerHTML }) => outerHTML);

async function after(game, action) {
  action();
  await game.updateComplete;
}

describe('<template slot>', () => {
  it('is copied into the page only when its slot shows', async () => {
    const game = await mount(t.NEARLY_WON, `${FORM}<template slot="gameover">Over</template>`);
    expect(copiesIn(game)).to.eql([]);
    await after(game, () => game.move('left'));
    expect(copiesIn(game)).to.eql(['<form slot="prize"><input name="email"></form>']);
    expect(game.querySelector('input').offsetHeight).to.be.above(0);
    await until(() => !t.find(game, '.ending .primary'));
  });

  it('keeps what was typed for the rest of that game, and gives the next a fresh copy', async () => {
    const game = await t.afterLeft(t.NEARLY_WON, FORM);
    game.querySelector('input').value = 'ann@example.com';
    await after(game, () => game.keepPlaying());
    await after(game, () => game.endGame());
    expect([...game.querySelectorAll('input')].map(({ value }) => value)).to.eql(['ann@example.com']);
    await after(game, () => game.newGame());
    expect(copiesIn(game)).to.eql([]);
    await after(game, () => game.move('left'));
    expect(game.querySelector('input').value).to.equal('');
  });

  it('leaves no copy to another storage key, nor of a template that the page has removed', async () => {
    for (const change of [
      (game) => (game.storageKey = 'bob'),
      (game) => game.querySelector('template').remove(),
    ]) {
      const game = await t.afterLeft(`no-save ${t.NEARLY_WON}`, FORM);
      expect(copiesIn(game).length).to.equal(1);
      change(game);
      await until(() => !copiesIn(game).length);
    }
  });

  it('gives no prize to autoplay', async () => {
    const game = await mount(`${t.NEARLY_WON} autoplay autoplay-delay="0" autoplay-strategy="cycle"`, FORM);
    await until(() => t.part(game, 'message'));
    expect([game.state.won, copiesIn(game)]).to.eql([true, []]);
  });

  it('takes loose text and several elements, in every slot, and is spoken', async () => {
    const game = await t.afterLeft(
      t.NEARLY_WON,
      `<template slot="title">Brew</template>
      <template slot="win">Use <b>BEAN</b> today</template>
      <template slot="actions"> <a href="#a">A</a> <a href="#b">B</a> </template>
      <template slot="help"><p>Rules</p></template>`,
    );
    expect(copiesIn(game)).to.eql([
      '<span slot="title">Brew</span>',
      '<span slot="win">Use <b>BEAN</b> today</span>',
      '<a href="#a" slot="actions">A</a>',
      '<a href="#b" slot="actions">B</a>',
    ]);
    await until(() => t.spoken(game).includes('Use BEAN today'));
    await game.openPanel('help');
    expect(game.querySelector('p').offsetHeight).to.be.above(0);
  });
});
