import { ENGLISH } from '../i18n/english.js';
import type { MainKey, Values } from '../i18n/messages.js';
import { createOptions, type OptionName } from '../options/page-options.js';
import { createSettings } from '../options/settings.js';
import { Lifecycle } from '../platform/lifecycle.js';
import { adoptStyles } from '../platform/styles.js';
import { Session } from '../store/session.js';
import { createAnnouncer } from './announcer.js';
import { createAutosave } from './autosave.js';
import { createCommands } from './commands.js';
import { createExtras } from './extras.js';
import { createLanguage } from './language.js';

/** All that is behind one element: its options, its game and its controllers. Views and panels read it. */
export class Widget extends Lifecycle {
  readonly #warnings = new Set<string>();
  /** Says each thing once. */
  readonly warn = (problem: string | Error): void => {
    const message = `<game-2048>: ${(problem as Error).message ?? problem}`;
    if (!this.#warnings.has(message)) console.warn(message);
    this.#warnings.add(message);
  };

  readonly text = (key: MainKey, values?: Values): string =>
    this.language.translate(key, ENGLISH[key], values);

  /** What a cell shows, and is called. */
  readonly label = (value: number): string =>
    value ? this.options.get('tileLabels')[Math.log2(value) - 1] || `${value}` : this.text('empty');

  readonly options = createOptions(this.warn);
  readonly settings = createSettings(this.options, this.warn);
  readonly session = new Session(() => Date.now());
  readonly #openSaves = createAutosave(this);
  readonly commands = createCommands(this);
  readonly announcer = createAnnouncer(this);
  readonly extras = createExtras(this);
  readonly language = createLanguage(this);

  /** The open panels: one over the whole widget, and one at the board. */
  dialog?: HTMLElement;
  dock?: HTMLElement;
  /** What went wrong last, for the player. */
  notice?: string;
  /** Counts the changes that are more than a move in mid-game. */
  revision = 0;

  /** The options that have changed since the last settling; none means that there is nothing to settle. */
  #unsettled?: (OptionName | undefined)[] = [];
  readonly #styles: string[] = [];

  constructor(host: HTMLElement) {
    super(host);
    this.session.events.listeners.add(({ type, detail }) => {
      if (type === 'move') this.notice = undefined;
      const isRoutine = /^(move|merge)$/.test(type === 'gamechange' ? detail.reason : type);
      if (!isRoutine) this.revision++;
      super.requestUpdate();
      host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    });
  }

  override connect(): void {
    this.addStyles();
    this.unsettle();
    super.connect();
  }

  override requestUpdate(): void {
    this.revision++;
    super.requestUpdate();
  }

  find(selector: string): HTMLElement {
    return this.root.querySelector(selector)!;
  }

  focusBoard(options: FocusOptions = { preventScroll: true }): void {
    this.find('.board').focus(options);
  }

  addStyles(...texts: string[]): void {
    this.#styles.push(...texts);
    adoptStyles(this.root, this.#styles);
  }

  setOption(name: OptionName, raw: unknown): void {
    if (this.options.set(name, raw)) this.unsettle(name);
  }

  /** Changes settle together, in a microtask or when the game is next used. */
  unsettle(name?: OptionName): void {
    (this.#unsettled ??= []).push(name);
    this.requestUpdate();
  }

  settle(): Session {
    const { session, options, settings, extras } = this;
    // A listener may change an option again.
    for (let changed; (changed = this.#unsettled);) {
      this.#unsettled = undefined;
      if (changed.includes('theme')) settings.choose('theme');
      if (changed.includes('sound')) settings.choose('sound');
      this.#openSaves();
      if (changed.includes('autoplay')) session.setAutoplaying(options.get('autoplay'));
      if (changed.includes('replay')) extras.openReplay(options.given.replay, 'replay');
      extras.loadSound();
    }
    return session;
  }

  newGame(): void {
    const session = this.settle();
    this.extras.wantedReplay = undefined;
    session.newGame();
  }

  /** Tells the player what went wrong, or that nothing is wrong any more. */
  notify(notice?: string): void {
    this.notice = notice;
    if (notice) this.announcer.add(notice);
    this.requestUpdate();
  }
}
