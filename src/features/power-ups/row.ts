import { html, nothing, type TemplateResult } from 'lit';
import { ICONS } from '../../commands/icons.js';
import { MOST_USES } from '../../engine/power-ups.js';
import { range } from '../../engine/range.js';
import { button, icon, text } from '../../view/button.js';
import type { View } from '../../view/view.js';
import { type Kind, KINDS, powerUpText, tileFor } from './texts.js';

const ICON_OF: Record<Kind, string> = {
  undo: ICONS.undo,
  swap: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4',
  remove: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
};
/** Stands in a text where a picture goes. */
const GAP = '\0';

interface Row {
  /** By the latest move. */
  earned: Kind[];
  picking?: Kind;
  /** For a button with no use left. */
  onEmpty(kind: Kind): void;
}

/** Such as "+1 for 256", with the tile's picture if it has one. */
function caption({ game, texts, pictures }: View, kind: Kind): unknown[] {
  const tile = tileFor(kind, game.rules);
  const picture = pictures.get(tile)?.cloneNode();
  const [before, after] = powerUpText(texts, 'earnWith', { tile: picture ? GAP : texts.tile(tile) }).split(
    GAP,
  );
  return [text(before), picture, after && text(after)];
}

function powerUpButton(view: View, kind: Kind, row: Row): TemplateResult {
  const { game, texts, actions } = view;
  const count = game.powerUps![kind];
  const howToEarn = powerUpText(texts, 'howToEarn', { tile: texts.tile(tileFor(kind, game.rules)) });
  const dots = range(MOST_USES).map((use) => html`<i class=${use < count ? 'filled' : nothing}></i>`);
  return button({
    label:
      `${texts.get(kind)}: ${powerUpText(texts, 'usesLeft', { count })}. ${count < MOST_USES ? howToEarn : ''}`.trim(),
    name: kind,
    kind: row.earned.includes(kind) ? 'earned' : '',
    pressed: kind === 'undo' ? undefined : row.picking === kind,
    disabled: kind === 'undo' ? !game.canUndo : !count,
    content: html`<b>${icon(ICON_OF[kind])}${text(texts.get(kind))}</b
      ><small>${dots}<span>${caption(view, kind)}</span></small>`,
    onClick(event) {
      actions.focusAfterClick(event);
      // A preview looks like a finished step, so Undo only cancels the pick. Running its command again does that.
      if (kind === 'undo' && row.picking) actions.run(row.picking);
      else if (count) actions.run(kind);
      else row.onEmpty(kind);
    },
  });
}

/** Each power-up, with its uses and the tile that earns another. */
export function buttonRow(view: View, row: Row): unknown {
  const kinds = KINDS.filter((kind) => view.config.controls.includes(kind));
  return html`<div
    class="power-ups"
    part="power-ups"
    role="group"
    aria-label=${powerUpText(view.texts, 'powerUps')}
  >
    ${kinds.map((kind) => powerUpButton(view, kind, row))}
  </div>`;
}
