import { PUZZLE_LINK } from '../../controllers/links.js';
import { tidy } from '../../engine/values.js';
import type { Services } from '../../loading/services.js';
import type { Host } from '../../platform/host.js';
import { inSlices, nextTask } from '../../platform/slices.js';
import { whileWanted } from '../../puzzles/search.js';
import { PuzzlePlay } from './play.js';
import type { Series } from './series.js';
import { puzzleText } from './texts.js';

/** Opens a puzzle, unless `isWanted` turns false meanwhile. */
type Request = (isWanted: () => boolean) => Promise<void>;

/** Decides which puzzle of a series is open, and opens it. The latest request wins, however long each takes. */
export class Opener {
  play?: PuzzlePlay;
  /** None of a page's own list is a puzzle. */
  isEmpty = false;
  readonly series: Series;
  readonly #host: Host;
  readonly #services: Services;
  /** The latest request, until it is done. */
  #pending?: Request;
  #runs = 0;

  constructor(host: Host, services: Services, series: Series) {
    this.#host = host;
    this.#services = services;
    this.series = series;
  }

  /** Stops the search for a puzzle, if one is under way. */
  pause(): void {
    this.#runs++;
  }

  resume(): void {
    if (this.#pending) void this.#run(this.#pending);
  }

  /** Opens the linked puzzle, or else the page's, or else the usual one. */
  openAsked({ followsLink }: { followsLink: boolean }): void {
    void this.#run(async (isWanted) => {
      // This may be called while the options are still being worked out.
      await Promise.resolve();
      const { config, notice, warn, links } = this.#services;
      const { collection } = this.series;
      const linked = followsLink ? links.puzzleId : undefined;
      if (linked !== undefined) {
        if (await this.#tryOpening(linked, isWanted)) return;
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
    });
  }

  /** For the player's choice. */
  readonly open = (id?: string): Promise<void> => {
    this.#services.links.forget(PUZZLE_LINK);
    const { series } = this;
    // One of a page's own list may turn out to be left out.
    const choice = () => (!id || series.collection.ids().includes(id) ? id : series.after(id));
    return this.#run((isWanted) =>
      this.#openFirstOf(choice, isWanted, { isUsual: series.isDaily && id === series.today }),
    );
  };

  async #run(request: Request): Promise<void> {
    const run = ++this.#runs;
    this.#pending = request;
    await request(() => run === this.#runs);
    if (run === this.#runs) this.#pending = undefined;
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

  /** False if there is no such puzzle. A request that has been overtaken counts as done. */
  async #tryOpening(id: string | undefined, isWanted: () => boolean, isUsual = false): Promise<boolean> {
    const { series, open } = this;
    const { collection } = series;
    const services = this.#services;
    const puzzle =
      id && collection.ids().includes(id) && (await inSlices(whileWanted(collection.load(id), isWanted)));
    // Drawing a first board is work enough for one task.
    await nextTask();
    if (!isWanted()) return true;
    if (!puzzle) return false;
    this.play = new PuzzlePlay(id, puzzle, { host: this.#host, services, series, isUsual, open });
    services.refresh();
    return true;
  }
}
