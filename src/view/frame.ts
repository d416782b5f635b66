import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { Actions } from '../commands/actions.js';
import { SwipeController } from '../input/swipe.js';
import { type Config, SPEEDS } from '../options/config.js';
import type { Control } from '../options/parsers.js';
import type { Host } from '../platform/host.js';
import { board } from './board.js';
import { MenuController } from './menu.js';
import { message } from './message.js';
import { Onboarding } from './onboarding.js';
import { PaceMeter } from './pace.js';
import { pad } from './pad.js';
import { scores } from './scores.js';
import { status } from './status.js';
import { TableController } from './table.js';
import { stylesOfTheme } from './themes.styles.js';
import { TilePictures } from './tile-pictures.js';
import { TileLayer } from './tiles.js';
import { toolbar, toolsOf } from './toolbar.js';
import { useStyles, type View } from './view.js';

/** What each row adds to the widget's default height, in ems. */
const ROW_HEIGHTS = { scoresAndStatus: 6.5, toolbar: 3.5, legend: 2.75, pad: 5.8125 };

function rowsHeight(config: Config): number {
  const has = (control: Control) => config.controls.includes(control);
  const { scoresAndStatus, toolbar, legend, pad } = ROW_HEIGHTS;
  const around = scoresAndStatus + (toolsOf(config).length ? toolbar : 0) + (has('legend') ? legend : 0);
  return (config.bare ? 0 : around) + (has('pad') ? pad : 0);
}

/** What the layout needs to know. */
function classesOf({ game, config }: View, hasDock: boolean): string {
  const { bare, controls, swipeArea } = config;
  const isDocked = hasDock || !game.canMove;
  const classes = {
    game: true,
    docked: isDocked,
    ended: isDocked && !hasDock,
    alone: bare && !isDocked && !controls.includes('pad'),
    crowded: controls.includes('pad') || controls.includes('legend') || !!game.resumeTarget?.isEssential,
    swipes: swipeArea === 'widget' && !isDocked,
  };
  return Object.entries(classes)
    .flatMap(([name, applies]) => (applies ? name : []))
    .join(' ');
}

/** Draws the whole of a widget's shadow root, and holds what the drawing remembers from one update to the next. */
export class Frame implements ReactiveController {
  readonly table: TableController;
  readonly pictures: TilePictures;
  readonly #menu: MenuController;
  readonly #pace: PaceMeter;
  readonly #tiles = new TileLayer();
  readonly #onboarding = new Onboarding();
  #view!: View;

  constructor(host: Host, actions: Actions) {
    const find = (selector: string) => host.renderRoot.querySelector(selector)!;
    host.addController(this);
    this.table = new TableController(host);
    this.pictures = new TilePictures(() => host.requestUpdate());
    this.#menu = new MenuController(host);
    this.#pace = new PaceMeter(host);
    new SwipeController(host, {
      area: () => find('.game'),
      isWide: () => this.#view.config.swipeArea === 'widget',
      canMove: () => this.#view.game.canMove,
      onStart: () => actions.focusBoard(true),
      onSwipe: (direction) => actions.move(direction, 'pointer'),
      onTap: ({ x, y }) => {
        const { config, game } = this.#view;
        // Measured at once, since the editor moves the board when it opens.
        if (config.cheat && game.canEdit)
          actions.editCell({ x, y, cells: find('.cells').getBoundingClientRect() });
      },
    });
  }

  render(view: View, onKey: (event: KeyboardEvent) => void): TemplateResult {
    const { game, config, texts, spoken } = (this.#view = view);
    const { lang, dir } = texts.marking;
    const { rows, columns } = game.variant.grid;
    const { dialog, dock } = view.panels?.(view) ?? {};
    this.pictures.use(config.tileImages, game.variant.tiles);
    useStyles(view, stylesOfTheme(config.theme));
    return html`<div class="reset" data-theme=${config.theme} @keydown=${onKey}>
      <div class="sizer" .style=${`--_rows: ${rowsHeight(config)}em`}></div>
      <div
        class=${config.bare ? 'frame bare' : 'frame'}
        part="frame"
        lang=${lang ?? nothing}
        dir=${dir ?? nothing}
        .style=${`--_speed: ${SPEEDS[config.speed]}; --_size: ${game.rules.size}; --_down: ${rows}; --_across: ${columns}`}
      >
        <div class="inside">
          <div class=${classesOf(view, !!dock)} ?inert=${!!dialog}>${this.#rows(view, dock)}</div>
          ${dialog}
        </div>
        <div class="hidden live" role="status" aria-live="polite" .textContent=${spoken}></div>
      </div>
    </div>`;
  }

  hostUpdated(): void {
    const { game, config, texts } = this.#view;
    if (this.#tiles.element.isConnected)
      this.#tiles.show(game, this.#pace.of(game.turn), texts, config.tileImages);
  }

  #rows(view: View, dock?: Element): unknown {
    const { game, config, notice, legend, puzzle } = view;
    const { bare, controls } = config;
    if (config.puzzles && !config.puzzle) return notice && status(view);
    // Before anything is drawn, since it may read a style.
    const pace = this.#pace.of(game.turn);
    const ofPuzzle = game.puzzle && puzzle;
    return html`${bare ? nothing : [(ofPuzzle?.header ?? scores)(view), toolbar(view, this.#menu)]}
    ${board(view, this.#tiles.element)} ${this.table.render(view, pace)}
    ${controls.includes('legend') && !bare ? (legend?.(view) ?? html`<div class="legend-space"></div>`) : nothing}
    ${dock ?? message(view)} ${ofPuzzle ? ofPuzzle.status(view) : status(view, this.#onboarding.stepIn(game))}
    ${controls.includes('pad') && game.canMove && !dock ? pad(view) : nothing}`;
  }
}
