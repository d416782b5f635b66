import { html, nothing, type TemplateResult } from 'lit';
import type { DialogName, Editing } from '../controllers/panel-names.js';
import type { PlayerRequest } from '../controllers/requests.js';
import type { Texts, Words } from '../i18n/texts.js';
import { type Config, SPEEDS } from '../options/config.js';
import { defineAll } from '../platform/define.js';
import { BoardView } from './board.js';
import type { GameView } from './contexts.js';
import { Message } from './message.js';
import { Pad } from './pad.js';
import { Scores } from './scores.js';
import { Status } from './status.js';
import { BoardTable } from './table.js';
import { Toolbar } from './toolbar.js';

/** Not on import, since importing the element's class registers nothing. */
export const defineComponents = (): void =>
  defineAll({
    'game-2048-scores': Scores,
    'game-2048-toolbar': Toolbar,
    'game-2048-board': BoardView,
    'game-2048-message': Message,
    'game-2048-table': BoardTable,
    'game-2048-status': Status,
    'game-2048-pad': Pad,
  });

/** The panels' tags are defined by the part that holds them, which has loaded before any is shown. */
const DIALOGS: Record<DialogName, TemplateResult> = {
  settings: html`<game-2048-settings-panel></game-2048-settings-panel>`,
  stats: html`<game-2048-stats-panel></game-2048-stats-panel>`,
  help: html`<game-2048-help-panel></game-2048-help-panel>`,
  share: html`<game-2048-share-panel></game-2048-share-panel>`,
};

export interface FrameParts {
  game: GameView;
  config: Config;
  texts: Texts;
  dialog?: DialogName;
  editing?: Editing;
  notice?: Words;
  spoken: string;
  onKey: (event: KeyboardEvent) => void;
  onRequest: (event: CustomEvent<PlayerRequest>) => void;
}

/** What lies over or under the board. A panel there needs the message out of the way. */
function atTheBoard({ game, editing }: FrameParts): TemplateResult {
  if (game.replaying) return html`<game-2048-replay-panel></game-2048-replay-panel>`;
  if (editing) return html`<game-2048-editor-panel .editing=${editing}></game-2048-editor-panel>`;
  return html`<game-2048-message></game-2048-message>`;
}

/** The whole of a widget's shadow root. */
export function frame(parts: FrameParts): TemplateResult {
  const { game, config, texts, dialog, notice, spoken } = parts;
  const { lang, dir } = texts.marking;
  return html`<div class="reset" @keydown=${parts.onKey} @game-2048-request=${parts.onRequest}>
    <div
      class="frame"
      data-theme=${config.theme}
      lang=${lang ?? nothing}
      dir=${dir ?? nothing}
      .style=${`--_speed: ${SPEEDS[config.speed]}`}
    >
      <div ?inert=${!!dialog}>
        <game-2048-scores></game-2048-scores>
        <game-2048-toolbar></game-2048-toolbar>
        <div class="stage" .style=${`--_size: ${game.rules.size}`}>
          <game-2048-board></game-2048-board>
          ${atTheBoard(parts)}
          <game-2048-table></game-2048-table>
        </div>
        <game-2048-status .notice=${notice}></game-2048-status>
        ${config.controls.includes('pad') ? html`<game-2048-pad></game-2048-pad>` : nothing}
      </div>
      ${dialog ? DIALOGS[dialog] : nothing}
      <div class="hidden live" role="status" aria-live="polite" .textContent=${spoken}></div>
    </div>
  </div>`;
}
