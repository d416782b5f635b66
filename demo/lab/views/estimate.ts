import { number } from './format.js';

/** Before this, the workers' start would count for too much. */
const LEAST_ELAPSED_MS = 2000;
const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;
const ROUND_SECONDS = 5;

/** How long a run will still take, at its pace so far. Empty while that can't be told. */
export function timeLeft(share: number, elapsedMs: number): string {
  if (!share || elapsedMs < LEAST_ELAPSED_MS) return '';
  const seconds = ((1 - share) / share) * (elapsedMs / 1000);
  const unit = UNITS.find(([, length]) => seconds >= 2 * length);
  return unit
    ? `About ${number(seconds / unit[1])} ${unit[0]}s left. Fewer games or a smaller board are quicker, and so is stopping after a win.`
    : `About ${Math.ceil(seconds / ROUND_SECONDS || 1) * ROUND_SECONDS} seconds left.`;
}
