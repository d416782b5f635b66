import { emulateMedia } from '@web/test-runner-commands';
import * as t from './harness.js';
import { expect, find, findAll, mount, part, textOf } from './harness.js';

const APART = 'position="2 0 0/0 0 0/0 0 2" seed="beside"';

const statusOf = (game) => part(game, 'status').innerText.trim();

async function helpOf(attributes) {
  const game = await mount(attributes);
  await game.openPanel('help');
  return textOf(part(game, 'panel'));
}

describe('the status line', () => {
  for (const scoring of ['merged', 'sum']) {
    it(`leads a newcomer to the first merge, and then keeps quiet, with scoring="${scoring}"`, async () => {
      const game = await mount(`${APART} scoring="${scoring}"`);
      const said = [statusOf(game)];
      for (const direction of ['left', 'up', 'right']) {
        await t.moveAtLeisure(game, direction);
        said.push(statusOf(game));
      }
      expect(said).to.eql([
        'Swipe, or click the board and use the arrow keys.',
        'Now slide two equal tiles into each other.',
        'Join equal tiles to reach 512.',
        '',
      ]);
    });
  }

  it('gives no lesson to a player who has a best score', async () => {
    t.play(await mount(APART), 10).remove();
    const game = await mount(APART);
    game.newGame();
    await t.moveAtLeisure(game, 'left');
    expect(textOf(part(game, 'status'))).not.to.contain('equal tiles');
  });

  for (const [rules, goal] of [
    ['max-moves="100"', 'Score all you can in 100 moves.'],
    ['max-moves="100" target="128"', 'Reach 128 in 100 moves.'],
  ]) {
    it(`and Help give the goal of ${rules}`, async () => {
      expect(textOf(part(await mount(rules), 'status'))).to.contain(goal);
      expect(await helpOf(rules))
        .to.contain(goal)
        .and.not.to.contain('2048.');
    });
  }
});

describe('Help', () => {
  const movingIn = (game) => find(game, '[role=img]').getAnimations({ subtree: true }).length;

  it('tells of the limits and the one attempt, and of no control that is absent', async () => {
    const help = await helpOf('seed="daily" max-moves="100" max-undos="3" controls="undo help"');
    expect(help).to.match(/after 100 moves.*undo 3 moves.*one attempt/);
    expect(help).not.to.match(/autoplay|edited|hint|play again/i);
    expect(await helpOf(''))
      .to.match(/once autoplay has moved/)
      .and.not.to.match(/attempt|edited/);
  });

  it("opens on two of this game's tiles that join", async () => {
    const game = await mount(
      'spawn-ratio="0:1" tile-labels="Egg,Chick,Hen" style="--game-2048-tile-8-background: red"',
    );
    await game.openPanel('help');
    const tiles = findAll(game, '[role=img] .tile-face > *');
    expect(tiles.map(textOf)).to.eql(['Chick', 'Chick', 'Hen']);
    expect(getComputedStyle(tiles[2]).backgroundColor).to.equal('rgb(255, 0, 0)');
    expect(movingIn(game)).to.equal(3);
  });

  (t.isChromium ? it : it.skip)('stands still under reduced motion', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const game = await mount();
    await game.openPanel('help');
    const moving = movingIn(game);
    await emulateMedia({ reducedMotion: 'no-preference' });
    expect(moving).to.equal(0);
  });
});
