import * as t from '../harness.js';
import { EXERCISE, expect, find, findAll, mount, part, play, press, textOf, until } from '../harness.js';

const HOPELESS = 'spawn-ratio="none" position="4 # 4/0 # 0"';

describe('limits', () => {
  it('are seen and heard, whatever the controls', async () => {
    const game = await mount(`${t.OPEN} max-moves="3" max-undos="1" controls="undo"`);
    game.focus();
    await press('ArrowLeft');
    await until(() => t.spoken(game).endsWith('Moves left 2.'));
    expect([textOf(part(game, 'moves')), part(game, 'undo-button').title]).to.eql([
      'Moves left 2',
      'Undo: 1 undo left',
    ]);
    await press('u');
    await until(() => t.spoken(game).startsWith('Undo. 0 undos left.'));
    await play(game, 3).updateComplete;
    expect([game.undo(), textOf(part(game, 'message').querySelector('b'))]).to.eql([false, 'Out of moves']);
  });

  it('make the last hint the move with the most points', async () => {
    const game = await mount('position="0 0 0 2/64 0 0 4/64 4 4 2/2 16 8 8" max-moves="1"');
    expect(await game.hint()).to.be.oneOf(['up', 'down']);
  });

  it('warn once of a bad value', async () => {
    const game = await mount('max-moves="0" time-zone="Mars" share-mode="all"');
    expect([game.maxMoves, game.timeZone, game.shareMode, t.warnings.length]).to.eql([
      'none',
      'UTC',
      'play',
      3,
    ]);
  });
});

describe('a game with no spawn', () => {
  it('reports no new tile, and says nothing of one', async () => {
    const game = await mount(EXERCISE);
    const moves = t.record(game, ['move']);
    game.move('left');
    expect(moves[0].spawned).to.eql({ row: -1, column: -1, value: 0 });
    await t.until(() => t.spoken(game).includes('Merged: 4.'));
    expect(t.spoken(game)).not.to.include('New');
  });

  it('is won by hints, and ends as a win alone', async () => {
    const game = await mount(EXERCISE);
    for (let move = 0; move < 3; move++) game.move(await game.hint());
    await game.updateComplete;
    expect([game.state.won, game.state.status]).to.eql([true, 'over']);
    expect(textOf(part(game, 'message')))
      .to.include('You win!')
      .and.not.to.include('Game over');
  });

  it('says why it is lost, and counts moves where the page hides the score', async () => {
    const game = await mount(
      'spawn-ratio="none" merge-rule="fibonacci" position="1 1 0/2 0 0" controls="moves undo"',
    );
    game.move('left');
    await game.updateComplete;
    expect(part(game, 'message').className).to.include('loss');
    expect(textOf(find(game, '.tally'))).to.equal('Moves 1');
    expect(findAll(game, '.news p:not(.hidden)').map(textOf)).to.eql(['No two tiles can join any more.']);
  });

  for (const strategy of ['ai', 'cycle']) {
    it(`stops autoplay by ${strategy} when no way leads to a merge, and says so`, async () => {
      const game = await mount(`${HOPELESS} autoplay autoplay-delay="0" autoplay-strategy="${strategy}"`);
      await t.until(
        () => !game.state.autoplaying && textOf(part(game, 'status')).includes('No way to a merge'),
      );
      expect(game.state.moves).to.be.below(10);
    });
  }

  it('answers a hint in the same words, until the board changes', async () => {
    const game = await mount(HOPELESS);
    expect(await game.hint()).to.equal(null);
    await game.updateComplete;
    expect(textOf(part(game, 'status'))).to.include('No way to a merge');
    game.newGame();
    await game.updateComplete;
    expect(textOf(part(game, 'status'))).not.to.include('No way');
  });
});
