import { click, expect, mount, page, play, until } from './harness.js';

const failureOf = (action) => action.then(() => 'no failure', String);

describe("the tests' click", () => {
  it('scrolls to what is out of view', async () => {
    const button = (await page('<button style="margin: 3000px">Far</button>')).firstChild;
    let clicks = 0;
    button.addEventListener('click', () => clicks++);
    await click(button);
    expect(clicks).to.equal(1);
  });

  for (const [reason, markup] of Object.entries({
    missing: '',
    hidden: '<button hidden>Go</button>',
    covered: '<button>Go</button><div style="position: fixed; inset: 0"></div>',
    'out of view': '<button style="position: fixed; top: -100px">Go</button>',
  })) {
    it(`fails on what is ${reason}`, async () => {
      const button = (await page(markup)).querySelector('button');
      expect(await failureOf(click(button))).to.contain(`is ${reason}`);
    });
  }
});

describe("the tests' play", () => {
  it('fails on a game that takes no moves', async () => {
    const code = play(await mount('no-save seed="stuck"'), 2).exportGame();
    const game = await mount(`replay="${code}"`);
    await until(() => game.state.moves === 2);
    expect(() => play(game, 1)).to.throw('takes no move');
  });
});
