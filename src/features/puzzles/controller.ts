import type { ReactiveController } from 'lit';
import type { Direction } from '../../engine/types.js';
import type { Services } from '../../loading/services.js';
import type { Config } from '../../options/config.js';
import { type Host, listenWhileConnected, windowOf } from '../../platform/host.js';
import { getOrAdd } from '../../platform/maps.js';
import { nextTask } from '../../platform/slices.js';
import { PuzzleBook } from '../../storage/puzzle-book.js';
import type { Turn } from '../../store/snapshot.js';
import { type Collection, dailyPuzzles, LEVELS, ownPuzzles } from './collections.js';
import { linkedId } from './link.js';
import { Opener } from './opener.js';
import { Series, todayIn } from './series.js';

const NOT_OFFERED = ['autoplay', 'review', 'variants'];
/** Timers stand still while a device sleeps, and the ending counts down in minutes. */
const LONGEST_WAIT_MS = 60_000;

/** In the order in which they were connected. */
const connected = new Set<PuzzlesController>();

/** Follows a widget's options, its address and the date, and puts the open puzzle in force. */
export class PuzzlesController implements ReactiveController {
  readonly #host: Host;
  readonly #services: Services;
  readonly #books = new Map<string, PuzzleBook>();
  #opener?: Opener;
  /** The options as they were last applied. */
  #asked?: Config;
  #timer = 0;

  constructor(host: Host, services: Services) {
    this.#host = host;
    this.#services = services;
    host.addController(this);
    listenWhileConnected(host, {
      hashchange: () => this.#takesLink && void this.#openAsked(),
      storage: () => this.#save(),
      pagehide: () => this.#save(),
      visibilitychange: () => this.#followDate({ isComingBack: true }),
      focus: ({ target }) => target instanceof Window && this.#followDate(),
    });
    // After the loader has taken note of this feature.
    queueMicrotask(services.refresh);
  }

  /** What is in force under `puzzles`. It has no puzzle until one is ready. */
  applyTo(asked: Config): Config {
    this.#follow(asked);
    const book = this.#bookOf(asked.storageKey);
    book.save();
    const config = { ...asked, puzzleResults: () => book.export() };
    if (!this.#opener || this.#opener.isEmpty) return { ...config, puzzles: null };
    const controls = asked.controls.filter((control) => !NOT_OFFERED.includes(control));
    const puzzle = this.#opener.play;
    if (!puzzle) return { ...config, controls };
    const { rules } = puzzle;
    // With these two given, Settings offers no other board and no difficulty.
    const given = { ...asked.given, position: rules.position!, spawnRatio: rules.spawnRatio };
    return {
      ...config,
      puzzle,
      ruleSet: rules,
      given,
      controls,
      autoplay: false,
      cheat: false,
      shareMode: 'result',
    };
  }

  async hint(turn: Turn): Promise<Direction | null> {
    return (await this.#opener?.play?.hint(turn)) ?? null;
  }

  importResults(text: string, storageKey: string): void {
    this.#bookOf(storageKey).import(text);
    this.#followResults();
  }

  hostConnected(): void {
    connected.add(this);
  }

  hostDisconnected(): void {
    connected.delete(this);
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  hostUpdated(): void {
    const series = this.#opener?.series;
    if (!series?.isDaily || !this.#host.isConnected) return;
    this.#timer ||= setTimeout(
      () => {
        this.#timer = 0;
        this.#followDate();
      },
      Math.min(series.msToNextDate, LONGEST_WAIT_MS),
    );
  }

  #bookOf(storageKey: string): PuzzleBook {
    return getOrAdd(this.#books, storageKey, () => new PuzzleBook(storageKey, this.#services.storage));
  }

  #follow(asked: Config): void {
    const before = this.#asked;
    this.#asked = asked;
    const hasOther = (...names: (keyof Config)[]) => names.some((name) => asked[name] !== before?.[name]);
    const hasOtherRule = this.#opener?.series.collection.kind === 'own' && hasOther('mergeRule');
    if (hasOther('puzzles', 'storageKey') || hasOtherRule) this.#begin(asked);
    else if (hasOther('puzzleId')) void this.#opener?.openAsked({ followsLink: false });
    else if (hasOther('timeZone')) queueMicrotask(() => this.#followDate());
    else if (hasOther('noSave')) queueMicrotask(() => this.#followResults());
  }

  #begin(asked: Config): void {
    this.#opener?.stop();
    const collection = this.#collectionOf(asked);
    const series = collection && new Series(collection, this.#bookOf(asked.storageKey), this.#services);
    const opener = series && new Opener(this.#host, this.#services, series);
    this.#opener = opener;
    if (opener) void this.#openAsked().then(() => this.#checkAll(opener));
  }

  #collectionOf({ puzzles, mergeRule }: Config): Collection | undefined {
    const { warn } = this.#services;
    if (puzzles === 'daily') return dailyPuzzles(() => todayIn(this.#services));
    if (puzzles === 'levels') return LEVELS;
    try {
      return puzzles ? ownPuzzles(puzzles, mergeRule, warn) : undefined;
    } catch (problem) {
      return warn(problem);
    }
  }

  /** The author hears at once of each position that is left out, and not only when a player gets to it. */
  async #checkAll(opener: Opener): Promise<void> {
    const { collection } = opener.series;
    if (collection.kind !== 'own') return;
    for (const id of collection.ids()) {
      // A task for each, since many quick ones would add up to a long one.
      await nextTask();
      if (opener !== this.#opener) return;
      if (!(await collection.load(id))) this.#host.requestUpdate();
    }
  }

  /** A link is for the page's first widget that has puzzles of its kind. */
  get #takesLink(): boolean {
    const view = windowOf(this.#host);
    const id = view && linkedId(view.location);
    if (id == null) return false;
    return (
      [...connected].find((other) => windowOf(other.#host) === view && other.#opener?.suitsLink(id)) === this
    );
  }

  async #openAsked(): Promise<void> {
    await this.#opener?.openAsked({ followsLink: this.#takesLink });
  }

  #save(): void {
    for (const book of this.#books.values()) book.save();
    this.#host.requestUpdate();
  }

  /** Consent or an import may bring results, and a game under way, to a board that nobody has touched. */
  #followResults(): void {
    const { play, series, isUsual } = this.#opener ?? {};
    this.#host.requestUpdate();
    if (!play || !series || this.#services.store.hasBegun) return;
    const hasKeptGame = series.book.attemptAt(series.collection.keyOf(play.id));
    if (isUsual && series.usual !== play.id) void this.#openAsked();
    else if (hasKeptGame) void this.#opener!.reopen();
  }

  /** A puzzle under way stays past midnight. A solved one stays until the player has been away. */
  #followDate({ isComingBack = false } = {}): void {
    const { play, series, isUsual } = this.#opener ?? {};
    const { store } = this.#services;
    if (!play || !series?.isDaily) return;
    this.#host.requestUpdate();
    const isDone = !store.replay && (!store.hasBegun || (isComingBack && store.game.won));
    if (play.id > series.today || (play.id < series.today && isUsual && isDone))
      void this.#opener!.open(series.today);
  }
}
