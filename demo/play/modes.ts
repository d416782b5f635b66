// The games on offer. Each has its own saves, as every set of rules does.

export interface Mode {
  id: string;
  name: string;
  attributes: Record<string, string>;
}

/** With these set, Settings offers no other board, so a game always is what its name says. */
const FIXED = { size: '4', 'merge-rule': 'double' };

export const MODES: Mode[] = [
  { id: 'classic', name: 'Classic', attributes: FIXED },
  { id: 'daily', name: 'Daily', attributes: { puzzles: 'daily' } },
  { id: 'levels', name: 'Levels', attributes: { puzzles: 'levels' } },
  { id: '3x4', name: '3×4', attributes: { ...FIXED, rows: '3', target: '512' } },
  { id: '5x5', name: '5×5', attributes: { ...FIXED, size: '5' } },
  { id: 'fibonacci', name: 'Fibonacci', attributes: { ...FIXED, 'merge-rule': 'fibonacci' } },
  {
    id: 'walls',
    name: 'Walls',
    attributes: { ...FIXED, position: '0 0 0 0 0/0 # 0 0 0/0 0 0 0 0/0 0 0 # 0/0 0 0 0 0', target: '1024' },
  },
  { id: 'other', name: 'Sizes…', attributes: {} },
];

const KEY = 'game-2048-play-mode';

const find = (id: string | null) => MODES.find((mode) => mode.id === id);

/** The one that the address names, or else the one that was played last. */
export function openingMode(): Mode {
  const named = find(new URLSearchParams(location.search).get('game'));
  try {
    return named ?? find(localStorage.getItem(KEY)) ?? MODES[0];
  } catch {
    return MODES[0];
  }
}

export function remember({ id }: Mode): void {
  try {
    localStorage.setItem(KEY, id);
  } catch {
    // The game itself tells the player that storage is blocked.
  }
}
