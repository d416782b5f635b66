import type { PanelEventDetails } from '../../commands/panel-names.js';
import type { GameStore } from '../../store/game-store.js';

/** Every event carries the widget's `state`, on which the listeners of `embed.html` rely. */
export function tellPage<Type extends keyof PanelEventDetails>(
  host: Element,
  store: GameStore,
  type: Type,
  news: Omit<PanelEventDetails[Type], 'state'>,
): void {
  const detail = { ...news, state: store.state };
  host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
