import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { Actions } from '../commands/actions.js';
import { keepsPrize } from '../commands/outcome.js';
import { SwipeController } from '../input/swipe.js';
import { type Config, SPEEDS } from '../options/config.js';
import type { Host } from '../platform/host.js';
import { board } from './board.js';
import { controlStyles } from './controls.styles.js';
import { rowsHeights } from './height.js';
import { layoutStyles } from './layout.styles.js';
import { MenuController } from './menu.js';
import { message } from './message.js';
import { Onboarding } from './onboarding.js';
import { PaceMeter } from './pace.js';
import { pad } from './pad.js';
import { scores } from './scores.js';
import { StartController } from './start.js';
import { status } from './status.js';
import { TableController } from './table.js';
import { registerColours, stylesOfTheme, themeStyles } from './themes.styles.js';
import { TilePictures } from './tile-pictures.js';
import { TileLayer } from './tiles.js';
import { toolbar } from './toolbar.js';
import { useStyles, type View } from './view.js';

function heightsOf(config: Config): string {
  const { above, below } = rowsHeights(config);
  return `--_above: ${above}em; --_below: ${below}em`;
}

/** What the layout needs to know. */
function classesOf({ host, game, config }: View, hasDock: boolean): string {
  const { bare, controls, swipeArea } = config;
  const hasEnded = !hasDock && !game.canMove;
  const isDocked = hasDock || hasEnded || keepsPrize(host, game);
  const classes = {
    game: true,
    docked: isDocked,
    ended: hasEnded,
    alone: bare && !isDocked && !controls.includes('pad'),
    crowded:
      controls.includes('pad') ||
      controls.includes('legend') ||
      !!game.powerUps ||
      !!game.resumeTarget?.isEssential,
    low: config.toolbar === 'below',
    swipes: swipeArea === 'widget' && !isDocked,
  };
  return Object.entries(classes)
    .flatMap(([name, applies]) => (applies ? name : []))
    .join(' ');
}

/** Draws the whole of a widget's shadow root, and holds what the drawing remembers from one update to the next. */
export class Frame implements ReactiveController {
  /** It shows nothing that the page's placeholder doesn't. */
  isStarting = true;
  readonly start: StartController;
  readonly table: TableController;
  readonly pictures: TilePictures;
  readonly #menu: MenuController;
  readonly #pace: PaceMeter;
  readonly #tiles = new TileLayer();
  readonly #onboarding = new Onboarding();
  /** Gives the widget its size until it is first drawn. */
  readonly #standIn = document.createElement('div');
  #view!: View;

  constructor(host: Host, actions: Actions) {
    const find = (selector: string) => host.renderRoot.querySelector(selector)!;
    host.addController(this);
    this.start = new StartController(host);
    this.table = new TableController(host);
    this.pictures = new TilePictures(() => host.requestUpdate());
    this.#menu = new MenuController(host);
    this.#pace = new PaceMeter(host);
    // A swipe that begins before the first drawing is passed on to the board.
    this.#standIn.addEventListener('pointerdown', (event) => {
      actions.focusBoard(true);
      find('.board').setPointerCapture(event.pointerId);
      find('.board').dispatchEvent(new PointerEvent(event.type, event));
    });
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

  reserve(config: Config): Element {
    return Object.assign(this.#standIn, { className: 'sizer', style: heightsOf(config) });
  }

  render(view: View, onKey: (event: KeyboardEvent) => void): TemplateResult {
    const { game, config, texts, spoken } = (this.#view = view);
    const { lang, dir } = texts.marking;
    const { rows, columns } = game.variant.grid;
    const { dialog, dock } = view.panels?.(view) ?? {};
    this.start.follow(view);
    const isEmpty = this.start.step !== 'game';
    this.isStarting = isEmpty && !view.notice && !dialog;
    this.pictures.use(config.tileImages, game.variant.tiles);
    registerColours();
    useStyles(view, themeStyles, controlStyles, layoutStyles, stylesOfTheme(config.theme));
    return html`<div class="reset" data-theme=${config.theme} .style=${heightsOf(config)} @keydown=${onKey}>
      <div class="sizer"></div>
      <div
        class="frame${config.bare ? ' bare' : ''}${isEmpty ? ' empty' : ''}${this.isStarting ? ' starting' : ''}"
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
    // Not removed, since a press on it must still end in a click.
    this.#standIn.hidden = true;
    if (this.start.step === 'game')
      this.#tiles.show(game, this.#pace.of(game.turn), texts, config.tileImages);
  }

  #rows(view: View, dock?: Element): TemplateResult {
    const { game, config, notice, puzzle } = view;
    const { step } = this.start;
    const ofPuzzle = game.puzzle && puzzle;
    const header = step === 'board' || config.bare ? nothing : (ofPuzzle?.header ?? scores)(view);
    const tools = step !== 'game' || config.bare ? nothing : toolbar(view, this.#menu);
    const below = step === 'game' ? this.#rowsBelow(view, dock) : notice && status(view);
    const isLow = config.toolbar === 'below';
    return html`${header}${isLow ? nothing : tools}${board(view, this.#tiles.element)}${below}${isLow ? tools : nothing}`;
  }

  #rowsBelow(view: View, dock?: Element): unknown[] {
    const { game, config, legend, puzzle, powerUps } = view;
    const { bare, controls } = config;
    const line = game.puzzle && puzzle ? puzzle.status(view) : status(view, this.#onboarding.stepIn(game));
    return [
      // The pace is judged before anything is drawn, since that may read a style.
      this.table.render(view, this.#pace.of(game.turn)),
      controls.includes('legend') && !bare
        ? (legend?.(view) ?? html`<div class="legend-space"></div>`)
        : nothing,
      dock ?? message(view),
      powerUps && !dock ? powerUps.render(view, line) : line,
      game.powerUps && !powerUps && !bare ? html`<div class="power-ups"></div>` : nothing,
      controls.includes('pad') && game.canMove && !dock ? pad(view) : nothing,
    ];
  }
}
