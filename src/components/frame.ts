import { html, nothing, type TemplateResult } from 'lit';
import { type CommandName, COMMANDS, offeredCommands } from '../commands/commands.js';
import type { PlayerRequest } from '../commands/requests.js';
import type { Texts, Words } from '../i18n/texts.js';
import { type Config, SPEEDS } from '../options/config.js';
import type { Control } from '../options/parsers.js';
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

export interface FrameView {
  game: GameView;
  config: Config;
  texts: Texts;
  /** The panels that are open. */
  dialog?: TemplateResult;
  editor?: TemplateResult;
  notice?: Words;
  hintReason?: Words;
  busy?: CommandName;
  spoken: string;
  onKey: (event: KeyboardEvent) => void;
  onRequest: (event: CustomEvent<PlayerRequest>) => void;
}

/** What each row adds to the widget's default height, in ems. */
const ROW_HEIGHTS = { scoresAndStatus: 6.5, toolbar: 3.5, legend: 2.75, pad: 5.8125 };

function rowsHeight(config: Config): number {
  const has = (control: Control) => config.controls.includes(control);
  const hasToolbar = offeredCommands(config).some((name) => COMMANDS[name].icon);
  const { scoresAndStatus, toolbar, legend, pad } = ROW_HEIGHTS;
  const around = scoresAndStatus + (hasToolbar ? toolbar : 0) + (has('legend') ? legend : 0);
  return (config.bare ? 0 : around) + (has('pad') ? pad : 0);
}

/** Does a bar or a message take room beside the board? */
const isDocked = ({ game, editor }: FrameView): boolean =>
  game.replaying || !!editor || game.status !== 'playing';

/** What the layout needs to know. */
function classesOf(view: FrameView): string {
  const { game, config, editor } = view;
  const { bare, controls, swipeArea } = config;
  const classes = {
    game: true,
    docked: isDocked(view),
    ended: !game.replaying && !editor && game.status !== 'playing',
    alone: bare && !isDocked(view) && !controls.includes('pad'),
    crowded: controls.includes('pad') || controls.includes('legend') || !!game.wayBack?.isEssential,
    swipes: swipeArea === 'widget' && game.canMove && !editor,
  };
  return Object.entries(classes)
    .flatMap(([name, applies]) => (applies ? name : []))
    .join(' ');
}

/** What lies over or under the board. */
function atTheBoard({ game, editor, busy }: FrameView): unknown {
  if (game.replaying) return html`<game-2048-replay-panel .busy=${busy}></game-2048-replay-panel>`;
  return (
    editor ??
    (game.status === 'playing' ? nothing : html`<game-2048-message .busy=${busy}></game-2048-message>`)
  );
}

function rowsOf(view: FrameView): unknown {
  const { game, config, notice, hintReason, busy } = view;
  const { bare, controls, puzzles, puzzle } = config;
  const status = html`<game-2048-status .notice=${notice} .hintReason=${hintReason}></game-2048-status>`;
  if (puzzles && !puzzle) return notice && status;
  const views = game.puzzle && puzzle!.views;
  const header = views?.header ?? html`<game-2048-scores></game-2048-scores>`;
  return html`${bare ? nothing : html`${header}<game-2048-toolbar .busy=${busy}></game-2048-toolbar>`}
    <game-2048-board></game-2048-board>
    <game-2048-table></game-2048-table>
    ${controls.includes('legend') && !bare ? html`<game-2048-legend></game-2048-legend>` : nothing}
    ${atTheBoard(view)} ${views?.status(notice) ?? status}
    ${controls.includes('pad') && !isDocked(view) ? html`<game-2048-pad></game-2048-pad>` : nothing}`;
}

/** The whole of a widget's shadow root. */
export function frame(view: FrameView): TemplateResult {
  const { game, config, texts, dialog, spoken } = view;
  const { lang, dir } = texts.marking;
  const { rows, columns } = game.variant.grid;
  return html`<div
    class="reset"
    data-theme=${config.theme}
    @keydown=${view.onKey}
    @game-2048-request=${view.onRequest}
  >
    <div class="sizer" .style=${`--_rows: ${rowsHeight(config)}em`}></div>
    <div
      class=${config.bare ? 'frame bare' : 'frame'}
      part="frame"
      lang=${lang ?? nothing}
      dir=${dir ?? nothing}
      .style=${`--_speed: ${SPEEDS[config.speed]}; --_size: ${game.rules.size}; --_down: ${rows}; --_across: ${columns}`}
    >
      <div class="inside">
        <div class=${classesOf(view)} ?inert=${!!dialog}>${rowsOf(view)}</div>
        ${dialog ?? nothing}
      </div>
      <div class="hidden live" role="status" aria-live="polite" .textContent=${spoken}></div>
    </div>
  </div>`;
}
