import { tidy } from '../../engine/values.js';
import type { Services } from '../../loading/services.js';
import { type Host, windowOf } from '../../platform/host.js';
import { nextTask } from '../../platform/slices.js';
import { forgetLink, linkedId } from './link.js';
import { PuzzlePlay } from './play.js';
import type { Series } from './series.js';
import { puzzleText } from './texts.js';

/** Decides which puzzle of a series is open, and opens it. The latest wish wins, however long each takes. */
export class Opener {
  play?: PuzzlePlay;
  /** None of a page's own list is a puzzle. */
  isEmpty = false;
  /** Nobody has asked for the open one, so it may give way to the next date's. */
  isUsual = false;
  readonly series: Series;
  readonly #host: Host;
  readonly #services: Services;
  #wishes = 0;

  constructor(host: Host, services: Services, series: Series) {
    this.#host = host;
    this.#services = services;
    this.series = series;
  }

  /** Drops what is under way. */
  stop(): void {
    this.#wishes++;
    // Not at once, since the options are still being worked out.
    queueMicrotask(() => this.#leaveSolution());
  }

  /** A link's id is exact, so that a level's number opens no daily puzzle on the same page. */
  suitsLink(id: string): boolean {
    return this.series.isDaily === id.includes('-');
  }

  /** Opens the linked puzzle, or else the page's, or else the usual one. */
  async openAsked({ followsLink }: { followsLink: boolean }): Promise<void> {
    const isWanted = this.#wish();
    // This may be called while the options are still being worked out.
    await Promise.resolve();
    const { config, notice, warn } = this.#services;
    const { collection } = this.series;
    const linked = followsLink ? linkedId(this.#window.location) : undefined;
    if (linked !== undefined) {
      if (await this.#tryOpening(linked, isWanted)) return this.#comeIntoView();
      notice.show((texts) => puzzleText(texts, 'puzzleMissing'));
      if (this.play) return;
    }
    const { puzzleId } = config();
    if (puzzleId) {
      if (await this.#tryOpening(collection.readId(tidy(puzzleId)), isWanted)) return;
      const ids = collection.ids();
      const kind = this.series.isDaily ? 'a date, with the year first,' : 'the number of a puzzle';
      if (ids.length)
        warn(`puzzle-id cannot be "${puzzleId}": it takes ${kind} from ${ids[0]} to ${ids.at(-1)}`);
    }
    await this.#openFirstOf(() => this.series.usual, isWanted, { isUsual: true });
  }

  /** For the player's choice. */
  readonly open = async (id?: string): Promise<void> => {
    forgetLink(this.#window);
    const { series } = this;
    // One of a page's own list may turn out to be left out.
    const choice = () => (!id || series.collection.ids().includes(id) ? id : series.after(id));
    await this.#openFirstOf(choice, this.#wish(), { isUsual: series.isDaily && id === series.today });
  };

  /** Opens the same again, with the game that is kept of it by now. */
  async reopen(): Promise<void> {
    await this.#tryOpening(this.play?.id, this.#wish(), this.isUsual);
  }

  get #window(): Window {
    return windowOf(this.#host) ?? window;
  }

  #leaveSolution(): void {
    const { store } = this.#services;
    if (store.replay && store.replay.whole.rules === this.play?.rules) store.leaveReplay();
  }

  #wish(): () => boolean {
    const wish = ++this.#wishes;
    return () => wish === this.#wishes;
  }

  /** Each id that fails has left the collection, so this ends. */
  async #openFirstOf(
    choice: () => string | undefined,
    isWanted: () => boolean,
    how: { isUsual: boolean },
  ): Promise<void> {
    for (let id = choice(); id; id = choice()) if (await this.#tryOpening(id, isWanted, how.isUsual)) return;
    this.isEmpty = !this.play;
    if (isWanted()) this.#services.refresh();
  }

  /** False if there is no such puzzle. A wish that has been overtaken counts as done. */
  async #tryOpening(id: string | undefined, isWanted: () => boolean, isUsual = false): Promise<boolean> {
    const { series, open } = this;
    const services = this.#services;
    const puzzle = id && series.collection.ids().includes(id) && (await series.collection.load(id));
    // Drawing a first board is work enough for one task.
    await nextTask();
    if (!isWanted()) return true;
    if (!puzzle) return false;
    this.isUsual = isUsual;
    // What was said of the last puzzle doesn't hold for this one.
    if (this.play) services.notice.clear();
    this.#leaveSolution();
    this.play = new PuzzlePlay(id, puzzle, { services, series, location: this.#window.location, open });
    services.refresh();
    return true;
  }

  async #comeIntoView(): Promise<void> {
    await this.#host.updateComplete;
    this.#host.scrollIntoView?.({ block: 'nearest' });
  }
}
