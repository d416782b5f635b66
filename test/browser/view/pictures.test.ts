import { drawing, expect, findAll, mount, part, textOf, until, warnings } from '../harness.js';

const BROKEN = 'data:image/png;base64,AAAA';
const PAIR = 'position="2 2 0/0 0 0/0 0 8" spawn-ratio="1:0"';

const pictureOn = (game, value) => part(game, `tile-${value}`).querySelector('img');

describe('tile-images', () => {
  it('reads URLs as people paste them', async () => {
    const game = await mount();
    game.remove();
    for (const text of [
      'A.png w_1,h_2/B.png',
      '\n “A.png”,\n\t“w_1,h_2/B.png”,',
      '"A.png , w_1,h_2/B.png"',
    ]) {
      game.setAttribute('tile-images', text);
      expect(game.tileImages, text).to.deep.equal(['A.png', 'w_1,h_2/B.png']);
    }
    game.tileImages = ['my egg.png', null, drawing(1)];
    expect(game.tileImages).to.deep.equal(['my egg.png', '', drawing(1)]);
    expect(warnings).to.deep.equal([]);
  });

  it('refuses what is no picture, and warns once', async () => {
    const game = await mount();
    const cut = "data:image/svg+xml,%3Csvg viewBox='0 0 1 1'/%3E";
    const bad = ['a.png JavaScript:x', ['java\tscript:x'], 'data:text/html,x', cut, 7, 'a'.repeat(1_000_001)];
    for (const value of [...bad, ...bad]) {
      game.tileImages = value;
      expect(game.tileImages).to.deep.equal([]);
    }
    expect(warnings).to.have.length(bad.length);
  });

  it('shows the text until a picture has loaded, and if it fails', async () => {
    const game = await mount(`${PAIR} tile-labels="Egg, Chick, Hen"`);
    game.tileImages = [drawing(2), '', BROKEN];
    await game.updateComplete;
    expect(textOf(part(game, 'tile-2'))).to.equal('Egg');
    await until(() => pictureOn(game, 2));
    const { alt, draggable } = pictureOn(game, 2);
    expect([alt, draggable, textOf(part(game, 'tile-2'))]).to.deep.equal(['Egg', false, '']);
    expect(textOf(part(game, 'tile-8'))).to.equal('Hen');
    game.tileImages = null;
    await game.updateComplete;
    expect(textOf(part(game, 'tile-2'))).to.equal('Egg');
  });

  it('fills in {value}, and draws later tiles with their pictures at once', async () => {
    const game = await mount(`${PAIR} tile-images="${drawing('{value}')}"`);
    await until(() => pictureOn(game, 2) && pictureOn(game, 8));
    game.move('left');
    await game.updateComplete;
    await until(() => pictureOn(game, 4));
    expect(pictureOn(game, 4).src).to.equal(drawing(4));
    game.undo();
    await game.updateComplete;
    expect(findAll(game, '[part~=tile] img').map(({ complete }) => complete)).to.deep.equal([
      true,
      true,
      true,
    ]);
  });
});
