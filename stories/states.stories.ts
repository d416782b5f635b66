import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { Game } from '../src/engine/index.js';
import type { Game2048 } from '../src/index.js';
import { type Args, gameMeta } from './shared.js';

export default { ...gameMeta, title: 'States' } satisfies Meta<Args>;

const after = (args: Args, act: (game: Game2048) => unknown): StoryObj<Args> => ({
  args,
  async play({ canvasElement }) {
    const game = canvasElement.querySelector('game-2048')!;
    await game.updateComplete;
    await act(game);
  },
});

const pressing = (control: string) => (game: Game2048) =>
  game.shadowRoot!.querySelector<HTMLElement>(`[part~=${control}-button]`)!.click();

const finished = new Game({ size: 3, seed: 'story' });
for (let moves = 0; moves < 200; moves++) {
  (['left', 'down', 'right', 'up'] as const).some((direction) => finished.move(direction));
}

export const New: StoryObj<Args> = {};
export const Won = after({ position: '1024 1024 0 0/0 0 0 0/0 4 0 0/0 0 0 2' }, (game) => game.move('left'));
export const Over = after({ position: '4 4/16 32', spawnRatio: '1:0', target: 'none' }, (game) =>
  game.move('left'),
);
export const Hint = after({}, (game) => game.hint());
export const Autoplay: StoryObj<Args> = {
  args: { autoplay: true, autoplayDelay: 150, afterWin: 'continue' },
};
export const Replay: StoryObj<Args> = { args: { replay: finished.export() } };
export const Review = after({}, async (game) => {
  await game.importGame(finished.export());
  await game.openPanel('review');
});
export const Cheat = after({ cheat: true }, pressing('edit'));
export const Settings = after({}, pressing('settings'));
export const Help = after({}, pressing('help'));
export const Share = after({}, pressing('share'));
export const Statistics = after({}, pressing('stats'));
export const Labels: StoryObj<Args> = { args: { tileLabels: 'Egg, Chick, Hen, Goose, Swan', startTiles: 8 } };
export const RightToLeft: StoryObj<Args> = { args: { lang: 'ar', controls: 'all' } };
