import type { Meta } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
import '../src/index.js';
import type { Game2048 } from '../src/index.js';
import { CONTROLS, THEMES } from '../src/options/parsers.js';

export type Args = Partial<Record<keyof Game2048, unknown>>;

const select = (...options: unknown[]) => ({ control: 'select', options }) as const;

export function logEvents<Target extends EventTarget>(target: Target): Target {
  for (const type of ['move', 'merge', 'win', 'gameover', 'gamechange', 'panelchange', 'share']) {
    target.addEventListener(type, (event) => action(type)((event as CustomEvent).detail));
  }
  return target;
}

/** Every story's arguments are the element's properties. */
export const gameMeta: Meta<Args> = {
  args: { noSave: true },
  argTypes: {
    size: { control: { type: 'range', min: 2, max: 16 } },
    rows: { control: { type: 'range', min: 2, max: 16 } },
    columns: { control: { type: 'range', min: 2, max: 16 } },
    mergeRule: select('double', 'fibonacci'),
    difficulty: { control: { type: 'range', min: 1, max: 9 } },
    spawnRatio: { control: 'text' },
    scoring: select('merged', 'half', 'sum'),
    target: { control: 'text' },
    afterWin: select('ask', 'continue', 'stop'),
    seed: { control: 'text' },
    position: { control: 'text' },
    theme: select(...THEMES),
    controls: { control: 'check', options: CONTROLS },
    tileLabels: { control: 'text' },
    lang: { control: 'text' },
    cheat: { control: 'boolean' },
    sound: { control: 'boolean' },
    autoplay: { control: 'boolean' },
    autoplayStrategy: select('ai', 'cycle'),
    autoplayDelay: { control: 'number' },
  },
  render: (args) => logEvents(Object.assign(document.createElement('game-2048'), args)),
};
