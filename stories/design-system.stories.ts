import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import '../src/index.js';
import type { Game2048 } from '../src/index.js';

export default { title: 'Design system' } satisfies Meta;

/** Dark surfaces on a light game, with square fields and main buttons of their own. */
const darkSurfaces = (act: (game: Game2048) => unknown): StoryObj => ({
  render: () =>
    html`<style>
        .night::part(panel),
        .night::part(menu),
        .night::part(message) {
          --game-2048-background: #161616;
          --game-2048-accent: #78a9ff;
          --game-2048-radius: 0px;
        }
        .night::part(field) {
          border-width: 0 0 1px;
          background: #262626;
        }
        .night::part(primary) {
          text-transform: uppercase;
        }
      </style>
      <game-2048
        class="night"
        theme="light"
        no-save
        position="1024 1024 0 0/0 0 0 0/0 4 0 0/0 0 0 2"
      ></game-2048>`,
  async play({ canvasElement }) {
    const game = canvasElement.querySelector('game-2048')!;
    await game.updateComplete;
    await act(game);
  },
});

export const Panel = darkSurfaces((game) => game.openPanel('settings'));
export const Menu = darkSurfaces((game) => game.shadowRoot!.querySelector<HTMLElement>('.more')!.click());
export const Ending = darkSurfaces((game) => game.move('left'));
