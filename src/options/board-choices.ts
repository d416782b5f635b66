// The boards that Settings offers, as far as the page has left them open.
import { sumOfTiles } from '../engine/board.js';
import { isTarget, type ParsedRules } from '../engine/rules.js';
import { TILE_LISTS } from '../engine/tiles.js';

/** Rows by columns. */
export const VARIANT_CHOICES = ['2x4', '3x4', '3x5', '4x5', 'fibonacci'] as const;
export type VariantChoice = (typeof VARIANT_CHOICES)[number];

export const isShapeOpen = (rows: number, columns: number, page: ParsedRules): boolean =>
  !(page.size ?? page.rows ?? page.columns ?? page.position) && rows * columns > (page.startTiles ?? 0);

/** What a choice adds to the page's rules, or nothing if they rule it out. */
export function rulesOfChoice(choice: VariantChoice, page: ParsedRules): ParsedRules | undefined {
  if (choice !== 'fibonacci') {
    const [rows, columns] = choice.split('x').map(Number);
    return isShapeOpen(rows, columns, page) ? { rows, columns } : undefined;
  }
  const { mergeRule, position, target = 'none' } = page;
  const keepsTarget = target === 'none' || isTarget(target, TILE_LISTS.fibonacci);
  return keepsTarget && !mergeRule && !sumOfTiles(position?.flat() ?? []) ? { mergeRule: choice } : undefined;
}
