import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { type Args, gameMeta } from './shared.js';

export default { ...gameMeta, title: 'Puzzles' } satisfies Meta<Args>;

type Story = StoryObj<Args>;

export const Daily: Story = { args: { puzzles: 'daily' } };
export const Sunday: Story = { args: { puzzles: 'daily', puzzleId: '2026-01-04' } };
export const Levels: Story = { args: { puzzles: 'levels' } };
export const OwnList: Story = {
  args: { puzzles: '1 0 2/0 0 0/0 0 5; 1 0 2 0/0 # 0 5/8 0 0 5', mergeRule: 'fibonacci' },
};
