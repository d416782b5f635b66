import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { type Args, gameMeta } from './shared.js';

export default { ...gameMeta, title: 'Boards' } satisfies Meta<Args>;

type Story = StoryObj<Args>;

export const Rectangle: Story = { args: { rows: 3, columns: 4 } };
export const Tall: Story = { args: { rows: 16, columns: 2 } };
export const Walls: Story = { args: { position: '0 0 0 0/0 # 0 0/0 0 # 0/0 0 0 0' } };
export const Fibonacci: Story = { args: { mergeRule: 'fibonacci' } };
export const NoNewTiles: Story = { args: { spawnRatio: 'none', position: '8 0 0/0 # 0/2 2 4' } };
export const ChosenInSettings: Story = { args: { controls: ['score', 'new', 'settings', 'variants'] } };
