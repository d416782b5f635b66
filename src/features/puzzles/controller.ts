import type { ReactiveController } from 'lit';
import type { Direction } from '../../engine/types.js';
import type { Services } from '../../loading/services.js';
import type { Config } from '../../options/config.js';
import type { Host } from '../../platform/host.js';
import type { EventDetails } from '../../session/events.js';
import { LEEWAY } from '../../session/puzzle-mode.js';
import type { Turn } from '../../session/snapshot.js';
import type { View } from '../../view/view.js';
import { archive } from './archive.js';
import { type Collection, dailyPuzzles, LEVELS, ownPuzzles } from './collections.js';
import { puzzleHeader } from './header.js';
import { Opener } from './opener.js';
import { Series, todayIn } from './series.js';
import { puzzleStatus } from './status.js';

const NOT_OFFERED = ['autoplay', 'review', 'variants'];

/** Follows a widget's options, and puts the open puzzle in force. */
export class PuzzlesController implements ReactiveController {
  readonly #host: Host;
  readonly #services: Services;
  #opener?: Opener;
  /** The options as they were last applied. */
  #asked?: Config;

  constructor(host: Host, services: Services) {
    this.#host = host;
    this.#services = services;
    host.addController(this);
    services.store.events.subscribe(({ type, detail }) => type === 'gamechange' && this.#followGame(detail));
    // After the loader has taken note of this feature.
    queueMicrotask(services.refresh);
  }

  get templates(): View['puzzle'] {
    const shown = this.#opener?.play;
    return (
      shown && {
        header: (view) => puzzleHeader(view, shown),
        status: (view) => puzzleStatus(view, shown),
        archive: (view, panel) => archive(view, shown, panel),
      }
    );
  }

  /** What is in force under `puzzles`. It has no puzzle until one is ready. */
  applyTo(asked: Config): Config {
    this.#followOptions(asked);
    if (!this.#opener || this.#opener.isEmpty) return { ...asked, puzzles: null };
    const controls = asked.controls.filter((control) => !NOT_OFFERED.includes(control));
    const puzzle = this.#opener.play;
    if (!puzzle) return { ...asked, controls };
    const { ruleSet } = puzzle;
    // With these two given, Settings offers no other board and no difficulty.
    const given = { ...asked.given, position: ruleSet.position!, spawnRatio: ruleSet.spawnRatio };
    return { ...asked, puzzle, ruleSet, given, controls, autoplay: false, cheat: false, shareMode: 'result' };
  }

  async hint(turn: Turn): Promise<Direction | null> {
    return (await this.#opener?.play?.hint(turn)) ?? null;
  }

  followLink(): void {
    this.#opener?.openAsked({ followsLink: true });
  }

  hostConnected(): void {
    this.#opener?.resume();
  }

  hostDisconnected(): void {
    this.#opener?.pause();
  }

  #followOptions(asked: Config): void {
    const before = this.#asked;
    this.#asked = asked;
    const hasOther = (...names: (keyof Config)[]) => names.some((name) => asked[name] !== before?.[name]);
    const hasOtherRule = this.#opener?.series.collection.kind === 'own' && hasOther('mergeRule');
    if (hasOther('puzzles', 'storageKey') || hasOtherRule) this.#begin(asked);
    else if (hasOther('puzzleId')) this.#opener?.openAsked({ followsLink: false });
    else if (this.#services.store.session?.instance.repository.isCleared()) this.followLink();
    else if (hasOther('timeZone')) queueMicrotask(() => this.#services.store.session.followDate());
  }

  #followGame({ reason, state }: EventDetails['gamechange']): void {
    const play = this.#opener?.play;
    const { session } = this.#services.store;
    if (!play || !state.puzzle || state.origin !== 'own' || reason === 'assist') return;
    // This game has one star left to win, so the player may as well know that they are going nowhere.
    if (state.moves > play.par + LEEWAY && state.status === 'playing')
      void play.solveBoard(session.turn, { isAsked: false });
    // Consent or an import may bring the news that a puzzle which nobody has touched here is solved already.
    const isUntouched = play.isUsual && !session.current.version.length && !play.series.isDaily;
    if (reason === 'load' && isUntouched && play.series.usual !== play.id) this.followLink();
  }

  #begin(asked: Config): void {
    this.#opener?.pause();
    const collection = this.#collectionOf(asked);
    this.#opener =
      collection && new Opener(this.#host, this.#services, new Series(collection, this.#services));
    this.followLink();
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
}
