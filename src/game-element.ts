import { ContextProvider } from '@lit/context';
import type { LitElement, PropertyValues, TemplateResult } from 'lit';
import { BusyCommand } from './commands/busy.js';
import { handleRequest, type RequestTargets } from './commands/handle-request.js';
import type { PlayerRequest } from './commands/requests.js';
import { configContext, gameContext, textsContext } from './components/contexts.js';
import { controlStyles } from './components/controls.styles.js';
import { defineComponents, frame } from './components/frame.js';
import { frameStyles } from './components/frame.styles.js';
import { layoutStyles } from './components/layout.styles.js';
import { PaceMeter } from './components/pace.js';
import { registerColours, stylesOfTheme, themeStyles } from './components/themes.styles.js';
import { AutosaveController } from './controllers/autosave.js';
import { ConfigController } from './controllers/config.js';
import { CustomStatesController } from './controllers/custom-states.js';
import { DailyController } from './controllers/daily.js';
import { FocusKeeperController } from './controllers/focus-keeper.js';
import { FullscreenController } from './controllers/fullscreen.js';
import { LanguageController } from './controllers/language.js';
import { LinksController } from './controllers/links.js';
import { SwallowedContentController } from './controllers/swallowed-content.js';
import type { Texts } from './i18n/texts.js';
import { DoublePressGuard } from './input/double-press.js';
import { KeyboardController } from './input/keyboard.js';
import { vibrateOnEvents } from './input/vibration.js';
import { FeatureCalls } from './loading/feature-calls.js';
import { FeatureLoader } from './loading/feature-loader.js';
import type { Services } from './loading/services.js';
import { FeatureTriggers } from './loading/triggers.js';
import { attributeOf, pageValues } from './options/option.js';
import { OPTION_NAMES, OptionsElement } from './options/options-element.js';
import { spellingsOf } from './options/spellings.js';
import { canLoad, loadChunk } from './platform/chunks.js';
import { addStyles } from './platform/styles.js';
import { warnOnce } from './platform/warn.js';
import { AnnouncerController } from './speech/announcer.js';
import { Narrator } from './speech/narrator.js';
import { NoticeController } from './speech/notice.js';
import { GameStore } from './store/game-store.js';

const ATTRIBUTES = OPTION_NAMES.map(attributeOf);

/** Wires a store, its controllers and the components together. `Game2048` adds the public methods. */
export class GameElement extends OptionsElement {
  /** @internal */
  static override styles = [themeStyles, frameStyles, controlStyles, layoutStyles];

  /** @internal */
  static override get observedAttributes(): string[] {
    return super.observedAttributes.flatMap(spellingsOf);
  }

  readonly #store = new GameStore(() => Date.now());
  readonly #config: ConfigController = new ConfigController(this, () => this.#autosave.storage?.raw);
  readonly #announcer = new AnnouncerController(this, () => this.#texts);
  readonly #notice = new NoticeController(this, this.#store, this.#announcer);
  readonly #autosave = new AutosaveController(this, this.#store, () =>
    this.#announcer.add((texts) => texts.get('notSaved')),
  );
  readonly #services: Services = {
    store: this.#store,
    announcer: this.#announcer,
    notice: this.#notice,
    config: () => this.#config.value,
    storage: () => this.#autosave.storage?.raw,
    hasOpenPanel: () => !!(this.#panels?.dialog ?? this.#panels?.editor),
    busy: () => this.#busy.command,
    warn: (problem) => void warnOnce(this, problem),
    refresh: () => {
      this.#config.invalidate();
      this.#settle();
    },
    loadPanels: () => this.#loader.use('panels'),
    loadPuzzles: () => this.#loader.use('puzzles'),
    loadWeights: async (name) => (canLoad(name) ? loadChunk(name) : undefined),
    openReviewer: async (...asked) => (await loadChunk('assistant')).openReviewer(...asked, this.#services),
  };
  readonly #loader: FeatureLoader = new FeatureLoader(this, this.#services);
  readonly #triggers = new FeatureTriggers(this, this.#services, this.#loader);
  readonly #features = new FeatureCalls(this, this.#store, this.#loader);
  readonly #language = new LanguageController(this, this.#loader, () => this.#store.state);
  readonly #busy = new BusyCommand(this);
  readonly #fullscreen = new FullscreenController(this);
  readonly #pace = new PaceMeter(this);
  readonly #narrator = new Narrator(this, this.#services);
  readonly #keyboard = new KeyboardController(this, {
    store: this.#store,
    config: () => this.#settle().value,
    hasOpenDialog: () => !!this.#panels?.dialog,
    request: (request) => this.#handle(request),
  });

  readonly #gameProvider = new ContextProvider(this, { context: gameContext });
  readonly #configProvider = new ContextProvider(this, { context: configContext });
  readonly #textsProvider = new ContextProvider(this, { context: textsContext });

  /** Attributes that an upgrade is about to report, though a property was set over them meanwhile. */
  readonly #overriddenAttributes = new Set<string>();
  #isInPage = false;

  constructor() {
    super();
    defineComponents();
    registerColours();
    const store = this.#store;
    new FocusKeeperController(this);
    new DailyController(this, store);
    new SwallowedContentController(this);
    new CustomStatesController(this, () => store.game.status);
    new LinksController(this, {
      offersSharing: () => this.controls.includes('share') && this.shareMode !== 'result' && !this.puzzles,
      isReplaying: () => !!store.replay,
      open: (link) => this.#triggers.replay(link, 'the link'),
    });
    store.subscribe(({ type, detail }) => {
      this.requestUpdate();
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    });
    vibrateOnEvents(store, this.#services.config);
    this.#takeEarlyProperties();
    new DoublePressGuard(this);
  }

  /**
   * What the public methods act on, once the changes that were waiting have taken effect.
   * @internal
   */
  protected get settled(): {
    store: GameStore;
    features: FeatureCalls;
    panels?: { closePagesDialog(): void };
  } {
    this.#settle();
    return { store: this.#store, features: this.#features, panels: this.#panels };
  }

  override attributeChangedCallback(attribute: string, old: string | null, value: string | null): void {
    const own = ATTRIBUTES.find((name) => spellingsOf(name).includes(attribute));
    if (!own) return super.attributeChangedCallback(attribute, old, value);
    const counting = spellingsOf(own).find(
      (spelling) => spelling === attribute || this.hasAttribute(spelling),
    );
    if (this.#overriddenAttributes.delete(attribute) || counting !== attribute) return;
    const present = spellingsOf(own).find((spelling) => this.hasAttribute(spelling));
    super.attributeChangedCallback(own, old, present ? this.getAttribute(present) : null);
  }

  override connectedCallback(): void {
    this.#isInPage = true;
    addStyles(this.shadowRoot!, (this.constructor as typeof LitElement).elementStyles);
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    this.#isInPage = false;
    super.disconnectedCallback();
  }

  /** A detached element draws nothing: it catches up when it is attached. */
  protected override shouldUpdate(): boolean {
    return this.#isInPage;
  }

  protected override willUpdate(): void {
    this.#settle();
  }

  protected override update(changed: PropertyValues): void {
    const game = this.#store.snapshot;
    this.#gameProvider.setValue({
      ...game,
      pace: this.#pace.of(game.turn),
      isFullscreen: this.#fullscreen.isOn,
    });
    const config = this.#config.value;
    if (config !== this.#configProvider.value) addStyles(this.shadowRoot!, [stylesOfTheme(config.theme)]);
    this.#configProvider.setValue(config);
    this.#textsProvider.setValue(this.#texts);
    super.update(changed);
  }

  protected override render(): TemplateResult {
    return frame({
      game: this.#gameProvider.value,
      config: this.#config.value,
      texts: this.#texts,
      dialog: this.#panels?.dialog,
      editor: this.#panels?.editor,
      notice: this.#notice.words,
      hintReason: this.#loader.attached.assistant?.reason,
      busy: this.#busy.command,
      spoken: this.#announcer.spoken,
      onKey: this.#keyboard.onOwnKey,
      onRequest: this.#onRequest,
    });
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isComplete = await super.getUpdateComplete();
    const components = this.renderRoot.querySelectorAll<LitElement>('.component');
    await Promise.all([...components].map((component) => component.updateComplete));
    return isComplete;
  }

  get #panels() {
    return this.#loader.attached.panels?.panels;
  }

  get #texts(): Texts {
    const config = this.#config.value;
    const texts = this.#language.textsFor(config, this.#store.game.variant.tiles);
    return config.puzzle?.views.reword(texts) ?? texts;
  }

  /**
   * Lit holds back properties that were set before the tag was defined until its first update, but `state` must
   * see them at once. So that update runs now, with nothing to draw. It also lets `updateComplete` settle while
   * the element is not in a page.
   */
  #takeEarlyProperties(): void {
    this.performUpdate();
    this.enableUpdating(true);
    for (const attribute of Object.keys(pageValues(this).given).map(attributeOf).flatMap(spellingsOf)) {
      if (this.hasAttribute(attribute)) this.#overriddenAttributes.add(attribute);
    }
  }

  /** Applies all changes of options and settings together. A listener may change one again meanwhile. */
  #settle(): ConfigController {
    const config = this.#config;
    while (config.isStale) {
      const changed = config.refresh({ mayChangeGame: !this.#store.hasBegun }, this.#loader.attached.puzzles);
      this.#autosave.open(config.value);
      if (changed.has('autoplay') || config.value.puzzles) this.#store.setAutoplaying(config.value.autoplay);
      this.#triggers.followOptions();
      if (changed.has('replay')) this.#triggers.replay(this.replay, 'replay');
    }
    return config;
  }

  readonly #onRequest = ({ detail }: CustomEvent<PlayerRequest>): void => this.#handle(detail);

  #handle(request: PlayerRequest): void {
    const config = this.#settle();
    const { warn } = this.#services;
    const targets: RequestTargets = {
      store: this.#store,
      puzzle: config.value.puzzle,
      panels: this.#panels,
      busy: this.#busy,
      openDialog: (name, finished) => this.#features.openDialog(name, { finished }).catch(warn),
      openEditor: (tap) => this.#features.openEditor(tap).catch(warn),
      showHint: () => this.#features.hint().catch(warn),
      readBoard: () => this.#narrator.readBoard(),
      toggleFullscreen: () => this.#fullscreen.toggle(),
      choose: ({ name, value }) => config.choose(name, value),
      say: (words) => this.#announcer.say(words),
    };
    handleRequest(this, targets, request);
  }
}
