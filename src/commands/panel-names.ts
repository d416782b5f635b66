import type { ElementState } from '../store/events.js';

export const DIALOG_NAMES = ['share', 'settings', 'help', 'stats', 'review'] as const;
export type DialogName = (typeof DIALOG_NAMES)[number];

/** The cell that the player hit, and where in the window. */
export interface CellTap {
  cell: number;
  x: number;
  y: number;
}

/** One request to edit: by a tap on the board, or by the command. */
export interface Editing {
  tap?: CellTap;
}

/** The `detail` of each event that a panel fires. */
export interface PanelEventDetails {
  panelchange: { panel: DialogName | null; state: ElementState };
  share: { method: 'text' | 'link' | 'native'; text: string; state: ElementState };
}
