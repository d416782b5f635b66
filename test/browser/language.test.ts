import { expect, find, mount, nextFrame, open, page, part, play, textOf, until } from './harness.js';

const says = (game, name) => until(() => part(game, 'new-button')?.title === name);

describe('the language', () => {
  it('is inherited, per widget, and follows a change', async () => {
    const main = await page(
      '<div lang="zh-Hans-CN"><game-2048></game-2048><game-2048 lang="pt-BR"></game-2048></div>',
    );
    const [inheriting, own] = main.querySelectorAll('game-2048');
    await says(inheriting, '新游戏');
    await says(own, 'Novo jogo');
    main.firstChild.lang = 'tlh';
    await says(inheriting, 'New game');
    expect(find(inheriting, '.frame').lang).to.equal('en');
  });

  it('is the last one asked for, whichever arrives first', async () => {
    const main = await page('<game-2048></game-2048><game-2048></game-2048>');
    const [game, witness] = main.children;
    game.lang = witness.lang = 'ko';
    await Promise.resolve();
    game.lang = 'en';
    await until(() => part(witness, 'new-button').title !== 'New game');
    expect(part(game, 'new-button').title).to.equal('New game');
  });

  it('is inherited through shadow roots', async () => {
    const host = (await page('<div lang="de"></div>')).firstChild;
    host.attachShadow({ mode: 'closed' }).append((host.game = document.createElement('game-2048')));
    await says(host.game, 'Neues Spiel');
    host.lang = 'fr';
    await says(host.game, 'Nouvelle partie');
  });

  it('decides plurals and numbers, and reaches the panels', async () => {
    const game = await mount('lang="ru" position="512 512 0/0 0 0/0 0 0" target="none" seed="ru"');
    await says(game, 'Новая игра');
    play(game, 3).newGame();
    await nextFrame();
    expect([textOf(find(game, '.status')), textOf(part(game, 'best'))]).to.eql([
      'К вашей игре: 3 хода',
      'Рекорд 1 024',
    ]);
    await open(game, 'help');
    expect(textOf(find(game, '[role=dialog]'))).to.contain('переведён машиной');
  });

  it('writes numbers as English does, where its texts are English', async () => {
    for (const lang of ['it', 'fa']) {
      const game = await mount(`lang="${lang}" scoring="sum" position="8192 4096/2 0" target="none"`);
      await nextFrame();
      expect(textOf(part(game, 'score'))).to.equal('Score 12,290');
    }
  });

  it('may run right to left, while left stays left', async () => {
    const game = await mount('lang="ar" dir="rtl" position="2 0/0 0" controls="all"');
    await says(game, 'لعبة جديدة');
    const x = (name) => part(game, name).getBoundingClientRect().x;
    expect(x('new-button')).to.be.above(x('hint-button'));
    expect(x('left-button')).to.be.below(x('right-button'));
    expect(x('tile')).to.be.below(x('board') + 50);
  });

  it('gives way to messages, which stay text', async () => {
    const game = play(await mount('lang="de"'), 1);
    game.messages = { score: '<i>Pts</i>', resume: { one: 'just {count}', other: 'all {count}' }, best: 7 };
    game.newGame();
    await says(game, 'Neues Spiel');
    expect(textOf(part(game, 'score'))).to.equal('<i>Pts</i> 0');
    expect([textOf(find(game, '.status')), textOf(part(game, 'best').firstElementChild)]).to.eql([
      'just 1',
      'Rekord',
    ]);
  });
});
