import { expect, find, findAll, mount, part, textOf, until, warnings } from './harness.js';

const drawing = (radius) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="${radius}"/></svg>`)}`;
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

describe('the legend', () => {
  before(async () => {
    const game = await mount('controls="legend"');
    await until(() => find(game, '.legend'));
    game.remove();
  });
  const items = (game) => findAll(game, '.legend .hidden').map(textOf);

  it('lists the tiles up to the target, and marks those reached', async () => {
    const game = await mount(
      'controls="legend" position="2 2/0 0" spawn-ratio="1:0" target="8" tile-labels="Egg"',
    );
    expect(items(game)).to.deep.equal(['You reached Egg.', '4', '8']);
    game.move('left');
    game.tileImages = drawing(3);
    await until(() => find(game, '.legend img'));
    expect(items(game)).to.deep.equal(['You reached Egg.', 'You reached 4.', '8']);
    const borders = findAll(game, '.face').map((face) => getComputedStyle(face).borderTopStyle);
    expect(borders).to.deep.equal(['solid', 'solid', 'dashed']);
  });

  it('stays a tile ahead without a target, and shortens the way to a huge one', async () => {
    const endless = await mount('controls="legend" position="4096 2/0 0" target="none"');
    expect(items(endless).slice(-2)).to.deep.equal(['You reached 4096.', '8192']);
    const huge = await mount(`controls="legend" size="8" target="${2 ** 30}"`);
    expect([items(huge).length, items(huge).at(-1)]).to.deep.equal([18, String(2 ** 30)]);
  });

  for (const box of ['width: 200px', 'width: 900px; max-width: none; height: 400px']) {
    it(`fits ${box}`, async () => {
      const game = await mount(`controls="score new legend" style="${box}"`);
      const outer = game.getBoundingClientRect();
      const faces = findAll(game, '.face');
      expect(faces).to.have.length(11);
      for (const face of faces) {
        const { right, bottom, height } = face.getBoundingClientRect();
        expect(right <= outer.right && bottom <= outer.bottom && height >= 16, face.title).to.equal(true);
        expect(face.scrollHeight, face.title).to.be.at.most(face.clientHeight);
      }
    });
  }
});
