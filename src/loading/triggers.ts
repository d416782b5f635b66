import type { ReactiveController } from 'lit';
import { loadChunk } from '../platform/chunks.js';
import { type Host, listenWhileConnected } from '../platform/host.js';
import { awaitsMigration } from '../storage/original-game.js';
import type { FeatureLoader } from './feature-loader.js';
import type { ReplaySource, Services } from './services.js';

/** Loads a feature once an option, a link or the game calls for it. From then on the feature looks after itself. */
export class FeatureTriggers implements ReactiveController {
  readonly #host: Host;
  readonly #services: Services;
  readonly #loader: FeatureLoader;
  /** Asks for the latest replay again, while its chunk hasn't arrived. */
  #retryReplay?: () => void;
  #replayRequests = 0;
  #isLoadingAutoplay = false;

  constructor(host: Host, services: Services, loader: FeatureLoader) {
    this.#host = host;
    this.#services = services;
    this.#loader = loader;
    host.addController(this);
    // What didn't arrive gets another try when the player or the network comes back.
    const retry = () => {
      this.#retryReplay?.();
      if (host.hasUpdated) this.followOptions();
    };
    host.addEventListener('focusin', retry);
    listenWhileConnected(host, { online: retry });
    services.store.events.subscribe(({ type, detail }) => {
      if (type === 'win' && !detail.state.assists.includes('autoplay')) this.#celebrate();
    });
  }

  followOptions(): void {
    const { attached } = this.#loader;
    const { warn } = this.#services;
    const { sound, vibration, controls, puzzles, migrateOriginal, storageKey } = this.#services.config();
    const { storage } = this.#services.store.session.instance.repository;
    if ((sound || vibration) && !('sound' in attached)) this.#loader.use('sound').catch(warn);
    if (controls.includes('legend') && !('legend' in attached)) this.#loader.use('legend').catch(warn);
    if (puzzles && !('puzzles' in attached)) this.#loader.use('puzzles').catch(warn);
    if (migrateOriginal && storage && awaitsMigration(storage, storageKey))
      this.#loader.use('panels').then(({ transfer }) => transfer.migrateOriginal(), warn);
  }

  /** With no code, goes back to the player's game. */
  replay(code: string | null, source: ReplaySource): void {
    const { store } = this.#services;
    const request = ++this.#replayRequests;
    const hasChosenAnother = store.watchChoices();
    const isWanted = () => request === this.#replayRequests && !hasChosenAnother();
    this.#retryReplay = undefined;
    if (!code) return store.session.showReplay();
    this.#loader.use('panels').then(
      ({ transfer }) => transfer.replay(code, source, isWanted),
      (problem) => {
        this.#services.warn(problem);
        if (isWanted()) this.#retryReplay = () => isWanted() && this.replay(code, source);
      },
    );
  }

  hostUpdated(): void {
    const { store } = this.#services;
    if (!store.session.autoplaying || this.#isLoadingAutoplay) return;
    this.#isLoadingAutoplay = true;
    this.#loader.use('assistant').catch((problem) => {
      this.#isLoadingAutoplay = false;
      this.#services.warn(problem);
      store.session.setAutoplaying(false);
    });
  }

  /** It is only decoration, so a failure goes untold. */
  #celebrate(): void {
    const tiles = this.#host.shadowRoot?.querySelector('.tiles');
    // The tiles' duration is zero under reduced motion, with animation off, and where the page says so.
    if (!tiles || !parseFloat(getComputedStyle(tiles).transitionDuration)) return;
    loadChunk('celebration').then(
      ({ celebrate }) => celebrate(tiles.closest('.stage')!),
      () => undefined,
    );
  }
}
