import * as t from './harness.js';
import { buttonNamed, click, expect, find, findAll, mount, part, textOf, until } from './harness.js';

const SHORT = 'position="2 4 8/16 32 64/0 0 128" target="256"';

/** Presses as a script would, so that a button may come up where the last one was. */
async function choose(game, name) {
  await until(() => buttonNamed(game, name));
  buttonNamed(game, name).click();
  await t.nextFrame();
}

function finish(game) {
  t.play(game, 40).endGame();
  return game;
}

async function sharedBy(game) {
  await game.openPanel('share');
  return textOf(find(game, '.post b'));
}

describe('the last finished game', () => {
  async function afterPlayAgain(attributes) {
    const game = finish(await mount(attributes));
    const { score, moves } = game.state;
    game.newGame();
    await game.openPanel('stats');
    return { game, score, moves };
  }

  it('can be shared from Statistics after Play again', async () => {
    const { game, score, moves } = await afterPlayAgain(SHORT);
    await choose(game, 'Share');
    await until(() => find(game, '.post'));
    expect(textOf(find(game, '.post b')))
      .to.contain(`score ${score},`)
      .and.to.contain(`${moves} move`);
  });

  it('is offered by Share too, until the next game has begun', async () => {
    const { game, score } = await afterPlayAgain(SHORT);
    await game.openPanel('share');
    await choose(game, 'Last finished game');
    await until(() => textOf(find(game, '.post b')).includes(`score ${score},`));
  });

  for (const [seed, assists] of [
    ['', []],
    ['seed="one"', ['hint']],
  ]) {
    it(`can be reviewed, which gives the next game ${seed ? 'of that seed a' : 'no'} hint`, async () => {
      const { game } = await afterPlayAgain(`${SHORT} ${seed}`);
      await choose(game, 'Review');
      await until(() => find(game, '.review[aria-busy=false]'));
      expect(t.play(game, 1).state.assists).to.eql(assists);
    });
  }

  it('is offered only through the controls that the page has', async () => {
    const { game } = await afterPlayAgain(`${SHORT} controls="new stats share"`);
    expect(findAll(game, '.last button').map(textOf)).to.eql(['Share']);
  });
});

describe('a shared result', () => {
  it("is led by the page's title", async () => {
    expect(await sharedBy(await mount(`messages='{"title":"Brew"}'`))).to.match(/^Brew \(4×4\)/);
    expect(await sharedBy(await mount('', '<b slot="title">Tea  time</b>'))).to.match(/^Tea time \(4×4\)/);
  });

  it('is marked as a replay, and as taken over', async () => {
    const game = t.play(await mount(t.OPEN), 2);
    game.replay = game.exportGame();
    await until(() => game.state.origin === 'replay');
    expect(await sharedBy(game)).to.match(/\(Replay\)$/);
    await t.press('Escape');
    await choose(game, 'Play from here');
    expect(await sharedBy(game)).to.match(/\(Taken over: sets no record\)$/);
  });

  it('is marked as a retry, also after a reload', async () => {
    const first = finish(await mount(`${SHORT} seed="scene"`));
    await first.openPanel('review');
    await choose(first, 'Better');
    await choose(first, 'Try again from here');
    t.play(first, 1).remove();
    expect(await sharedBy(await mount(`${SHORT} seed="scene"`))).to.match(/\(Retry: sets no record\)$/);
  });
});

describe('the page hears', () => {
  it('of each panel that shows, and when none does', async () => {
    const game = await mount();
    const events = t.record(game.parentElement, ['panelchange']);
    await game.openPanel('help');
    await game.openPanel('help');
    await game.openPanel('stats');
    await t.press('Escape');
    await until(() => events.length > 2);
    expect(events.map(({ panel, state }) => [panel, state.moves])).to.eql([
      ['help', 0],
      ['stats', 0],
      [null, 0],
    ]);
  });

  it('of what was shared, and how, but not of a sheet that was cancelled', async () => {
    const copied = [];
    let isCancelled = true;
    t.stub(navigator, 'clipboard', { writeText: async (text) => copied.push(text) });
    t.stub(navigator, 'share', async () => {
      if (isCancelled) throw new DOMException('', 'AbortError');
    });
    const game = t.play(await mount(t.OPEN), 1);
    const events = t.record(game.parentElement, ['share']);
    await game.openPanel('share');
    for (const name of ['Copy text', 'Copy link', 'Share']) await choose(game, name);
    isCancelled = false;
    await choose(game, 'Share');
    expect(events.map(({ method, text, state }) => [method, text, state.moves])).to.eql([
      ['text', copied[0], 1],
      ['link', copied[1], 1],
      ['native', copied[0], 1],
    ]);
  });
});

describe("a finished game's replay", () => {
  it('plays from the start at its main button', async () => {
    const game = await mount(t.NEARLY_OVER);
    game.move('left');
    game.replay = game.exportGame();
    await until(() => find(game, '.replay'));
    const changes = t.record(game, ['gamechange']);
    await click(part(game, 'primary'));
    await until(() => changes.length > 1);
    expect(changes.map(({ state }) => `${state.origin} ${state.moves}`)).to.eql(['replay 0', 'replay 1']);
  });
});

describe('Statistics', () => {
  it('names its rules, and the others that have games, under headings', async () => {
    const small = finish(await mount('size="3" difficulty="4" max-moves="5" no-save'));
    const game = await mount();
    await game.importProgress(small.exportProgress());
    await game.openPanel('stats');
    expect(findAll(game, 'h2, h3').map(textOf)).to.eql([
      'Statistics',
      '4×4',
      'Under other rules',
      'Your progress',
    ]);
    expect(textOf(find(game, '.other-rules'))).to.equal('3×3 · Difficulty 4 · Moves: 5: 1 game');
  });
});
