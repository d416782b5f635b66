import { emulateMedia } from '@web/test-runner-commands';
import * as t from '../../harness.js';
import {
  EXERCISE,
  expect,
  FIBONACCI,
  find,
  findAll,
  helpOf,
  mount,
  open,
  textOf,
  until,
} from '../../harness.js';

describe('Help', () => {
  it('explains the rules, scoring and keys in force, and names the version', async () => {
    const game = await mount('size="3" scoring="sum" difficulty="7" controls="help undo"');
    await open(game, 'help');
    const text = textOf(find(game, '[role=dialog]'));
    expect(text).to.match(/reach 512.*2 \(75%\), 4 \(25%\).*sum of all tiles.*Undo.*Version \d/);
    expect(text).not.to.contain('Hint');
  });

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

describe('Help on another board', () => {
  it('explain its rule in Help, and no other', async () => {
    expect(await helpOf(`${FIBONACCI} scoring="half"`))
      .to.match(/1, 2, 3, 5, 8 and so on.*reach 610.*New tiles: 1 \(90%\), 2.*smaller of its two/)
      .and.not.to.match(/equal|wall/);
    expect(await helpOf(EXERCISE))
      .to.match(/stop at a wall.*reach 16.*No new tiles/)
      .and.not.to.match(/a new tile appears|New tiles:/);
  });
});

describe('Arabic Help', () => {
  it('keeps each new tile together with its chance', async () => {
    const game = await mount('lang="ar"');
    await until(() => find(game, '[dir=rtl] .toolbar'));
    await open(game, 'help');
    expect(textOf(find(game, '.dialog'))).to.match(/\u20662 \(.+?\)\u2069, \u20664 \(.+?\)\u2069/);
  });
});
