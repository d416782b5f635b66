import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { type Args, gameMeta } from './shared.js';

export default { ...gameMeta, title: 'Boxes' } satisfies Meta<Args>;

const inBox = (style: string, args: Args = {}): StoryObj<Args> => ({
  args: { style: `max-width: none; ${style}`, ...args },
});

export const Column = inBox('width: 200px');
export const Phone = inBox('width: 375px');
export const PhoneSideways = inBox('width: 667px; height: 375px');
export const Slot = inBox('width: 300px; height: 250px');
export const Banner = inBox('width: 900px; height: 400px');
export const Bare = inBox('width: 320px', { bare: true });
export const WithLegend = inBox('width: 420px', { controls: 'score best new undo legend' });
