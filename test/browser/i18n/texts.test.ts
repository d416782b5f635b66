import * as t from '../harness.js';
import {
  afterLeft,
  expect,
  find,
  mount,
  nextFrame,
  open,
  page,
  part,
  play,
  textOf,
  until,
  warnings,
} from '../harness.js';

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

describe('English text on a page in another language', () => {
  for (const [lang, moves, words] of [
    ['vi', 1, '1 move'],
    ['uk', 21, '21 moves'],
  ]) {
    it(`takes English plurals under ${lang}`, async () => {
      const game = play(await mount(`lang="${lang}" size="6"`), moves);
      game.newGame();
      await game.updateComplete;
      expect(textOf(find(game, '.status'))).to.equal(`Back to your game: ${words}`);
    });
  }
});

describe('the messages attribute', () => {
  it('takes JSON, also with curly quotes, and keeps it as text', async () => {
    const game = await mount();
    for (const json of ['{"title": "<b>My “Big” 2</b>"}', '{\u00a0“title”: “<b>My “Big”\n2</b>” }']) {
      game.setAttribute('messages', json);
      await game.updateComplete;
      expect(textOf(part(game, 'title'))).to.equal('<b>My “Big” 2</b>');
    }
    expect(warnings).to.deep.equal([]);
  });

  it('warns once of what is no JSON object, and keeps the usual texts', async () => {
    const game = await mount();
    for (const json of ['{title', '{title', '["a"]', 'null']) game.messages = json;
    expect([game.messages, warnings.length]).to.deep.equal([null, 3]);
    game.messages = '{"title": null, "score": 5, "best": {"other": []}}';
    await game.updateComplete;
    expect(textOf(part(game, 'title'))).to.equal('2048');
  });
});

describe('placeholders', () => {
  it('work in every message, as people type them, and follow the game', async () => {
    const messages = { title: 'Brew', newGame: '{title} {Score} { best } {tile} {target} {moves}' };
    const game = await mount(
      `${t.NEARLY_WON} after-win="continue" tile-labels="A,B,C" messages='${JSON.stringify(messages)}'`,
    );
    expect(textOf(part(game, 'new-button'))).to.equal('Brew 0 0 B C 0');
    await t.moveAtLeisure(game, 'left');
    expect([textOf(part(game, 'new-button')), t.warnings]).to.eql(['Brew 8 8 C C 1', []]);
  });

  it('keep the meaning that a message gives them', async () => {
    const game = await mount(`messages='{"goal": "Get {tile}"}'`);
    expect(textOf(find(game, '.goal'))).to.contain('Get 2048');
  });

  it('stay, with one warning, where they are unknown', async () => {
    const game = await afterLeft(`${t.OPEN} messages='{"title": "{title} {points}"}'`);
    expect(textOf(part(game, 'title'))).to.equal('{title} {points}');
    expect(t.warnings.filter((warning) => warning.includes('{points}')).length).to.equal(1);
  });
});
