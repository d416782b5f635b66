import { expect, mount, NEARLY_OVER, NEARLY_WON, nextFrame, stub, until } from '../harness.js';

/** Stands in for the audio device, which test machines lack, and notes what it is asked to play. */
function listen() {
  const device = { contexts: [], pitches: [] };
  const ramp = { setValueAtTime() {}, exponentialRampToValueAtTime() {} };
  stub(
    window,
    'AudioContext',
    class {
      state = 'running';
      currentTime = 0;
      constructor() {
        device.contexts.push(this);
      }
      resume = async () => (this.state = 'running');
      close = async () => (this.state = 'closed');
      createGain = () => ({ gain: ramp, connect() {} });
      createOscillator() {
        const frequency = {};
        return {
          frequency,
          connect: (next) => next,
          stop() {},
          start: () => device.pitches.push(frequency.value),
        };
      }
    },
  );
  device.tuneOf = async (action) => {
    device.pitches.length = 0;
    action();
    await until(() => device.pitches.length);
    return [...device.pitches];
  };
  return device;
}

/** The sounds load on first use, and the first start that is heard shows that they have. */
async function mountWithSound(device, attributes) {
  const game = await mount(`sound ${attributes}`);
  for (let tries = 0; !device.pitches.length; tries++) {
    if (tries === 150) throw new Error('the sounds never loaded');
    game.newGame();
    for (let frame = 0; frame < 6; frame++) await nextFrame();
  }
  return game;
}

describe('sound', () => {
  it('is silent until asked', async () => {
    const device = listen();
    const silent = await mount(NEARLY_WON);
    await mountWithSound(device, '');
    silent.move('left');
    await device.tuneOf(() => document.querySelector('[sound]').newGame());
    expect(device.contexts).to.have.length(1);
  });

  it('rises with the value of a merge', async () => {
    const device = listen();
    const game = await mountWithSound(device, 'size="2" target="none"');
    const pitches = [];
    for (const value of [0, 2, 16, 512]) {
      game.setBoard([
        [value, value || 2],
        [0, 0],
      ]);
      pitches.push(...(await device.tuneOf(() => game.move('left'))));
    }
    expect(new Set(pitches).size).to.equal(4);
    expect(pitches).to.eql([...pitches].sort((a, b) => a - b));
  });

  it('goes up for a win and down for game over', async () => {
    for (const [attributes, sign] of [
      [NEARLY_WON, 1],
      [NEARLY_OVER, -1],
    ]) {
      const device = listen();
      const game = await mountWithSound(device, attributes);
      const tune = await device.tuneOf(() => game.move('left'));
      expect(Math.sign(tune.at(-1) - tune[0])).to.equal(sign);
    }
  });

  it('resumes on the next gesture, and closes with the element', async () => {
    const device = listen();
    const game = await mountWithSound(device, '');
    const [context] = device.contexts;
    context.state = 'interrupted';
    game.dispatchEvent(new PointerEvent('pointerup'));
    expect(context.state).to.equal('running');
    game.remove();
    expect(context.state).to.equal('closed');
  });
});
