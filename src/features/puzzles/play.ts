import type { OpenPuzzle, PuzzleViews } from '../../commands/open-puzzle.js';
import { earnsPrize } from '../../commands/outcome.js';
import { DIRECTIONS } from '../../engine/board.js';
import { GameModel, type ReadonlyGame } from '../../engine/model.js';
import type { Direction, GameRules } from '../../engine/types.js';
import type { Services } from '../../loading/services.js';
import { inSlices } from '../../platform/slices.js';
import { LEEWAY, type PuzzleResult, starsFor } from '../../progress/puzzle-results.js';
import { whileWanted } from '../../puzzles/search.js';
import { type Puzzle, rulesOfPuzzle, solving } from '../../puzzles/solve.js';
import type { ElementState } from '../../store/events.js';
import type { Stats, Turn } from '../../store/snapshot.js';
import type { Series } from './series.js';
import type { Shown } from './shown.js';
import { hintOf, puzzleText } from './texts.js';
import { viewsOf } from './views.js';

const SOLUTION_STEP_MS = 800;

let openings = 0;

interface Surroundings {
  services: Services;
  series: Series;
  location: Location;
  open: (id?: string) => Promise<void>;
}

/** One opening of one puzzle: its stars, its hints, and the keeping of its game. */
export class PuzzlePlay implements OpenPuzzle, Shown {
  readonly name = `${++openings}`;
  readonly id: string;
  readonly par: number;
  readonly rules: GameRules;
  readonly firstGame: GameModel;
  readonly views: PuzzleViews;
  readonly services: Services;
  readonly series: Series;
  readonly location: Location;
  readonly open: Surroundings['open'];
  /** As it was until the game was solved: watching the solution afterwards takes no star back. */
  isHinted: boolean;
  movesToGo = 0;
  readonly #key: string;
  /** The moves and assists that were last heard of. */
  #noted: string;

  constructor(id: string, { position, par }: Puzzle, { services, series, location, open }: Surroundings) {
    this.id = id;
    this.par = par;
    this.rules = { ...rulesOfPuzzle(position, series.collection.mergeRule), seed: id };
    this.services = services;
    this.series = series;
    this.location = location;
    this.open = open;
    this.#key = series.collection.keyOf(id);
    this.views = viewsOf(this);

    const [, moves = '', assists = [], wasHinted] = series.book.attemptAt(this.#key) ?? [];
    const kept = this.#gameAfter([...moves].map(Number));
    kept.assists = assists;
    // Today's ending has the streak and the time to the next. Any other solved puzzle is opened to be played again.
    this.firstGame = kept.won && id !== series.today ? this.#gameAfter([]) : kept;
    this.isHinted = this.firstGame.won ? !!wasHinted : this.best.isHinted;
    this.#noted = noteOf(this.firstGame);
  }

  get best(): PuzzleResult {
    return this.series.book.resultOf(this.#key);
  }

  get stats(): Stats {
    return this.series.stats;
  }

  stateOf(state: Omit<ElementState, 'puzzle'>): ElementState['puzzle'] {
    const { id, par, rules } = this;
    if (state.rules.seed !== id || String(state.rules.position) !== String(rules.position)) return null;
    return { id, par, stars: earnsPrize(state) ? starsFor(state.moves, par, this.isHinted) : 0 };
  }

  follow(game: ReadonlyGame, { puzzle, origin }: ElementState): void {
    if (!puzzle || origin !== 'own') return;
    if (!game.won) this.isHinted = this.best.isHinted;
    if (noteOf(game) === this.#noted) return;
    this.#noted = noteOf(game);
    const { book, today } = this.series;
    const { id, par, stars } = puzzle;
    if (stars) book.record(this.#key, { moves: game.moves, par, stars, isOnItsDay: id === today });
    book.keep([this.#key, game.assisted || game.ended ? '' : game.log.join(''), game.assists, this.isHinted]);
    // This game has one star left to win, so the player may as well know that they are going nowhere.
    if (game.moves > par + LEEWAY && game.status === 'playing')
      void this.#solveFrom(this.services.store.turn, { isAsked: false });
  }

  async hint(turn: Turn): Promise<Direction | null> {
    const { store, announcer } = this.services;
    const solution = await this.#solveFrom(turn, { isAsked: true });
    if (!solution?.length) return null;
    const [direction] = solution;
    this.movesToGo = solution.length;
    this.series.book.record(this.#key, { isHinted: true });
    announcer.say((texts) => hintOf(this, direction, texts));
    store.showHint(direction);
    return direction;
  }

  async showSolution(): Promise<void> {
    const { store, loadPanels, warn } = this.services;
    const { turn } = store;
    const { position, mergeRule } = this.rules;
    const [solution, panels] = await Promise.all([
      inSlices(solving(position!, mergeRule)),
      loadPanels().catch(warn),
    ]);
    if (!panels || turn !== store.turn) return;
    this.series.book.record(this.#key, { isHinted: true });
    const whole = this.#gameAfter(solution!.map((direction) => DIRECTIONS.indexOf(direction)));
    store.showReplay({ whole, shown: this.#gameAfter([]), stepMs: SOLUTION_STEP_MS });
  }

  openNext(): Promise<void> {
    return this.open(this.series.after(this.id));
  }

  #gameAfter(moves: number[]): GameModel {
    const game = new GameModel(this.rules);
    for (const direction of moves) game.move(direction);
    return game;
  }

  /** Where there is no solution, the player is told. Gives nothing either if the board has changed meanwhile. */
  async #solveFrom(turn: Turn, { isAsked }: { isAsked: boolean }): Promise<Direction[] | null | undefined> {
    const { store, notice } = this.services;
    const search = solving(store.state.board, this.rules.mergeRule);
    const solution = await inSlices(whileWanted(search, () => turn === store.turn)).catch(() => undefined);
    if (turn !== store.turn) return;
    if (solution === null || (!solution && isAsked))
      notice.show((texts) => puzzleText(texts, solution === null ? 'noSolution' : 'solutionUnknown'));
    return solution;
  }
}

const noteOf = ({ log, assists, ended }: ReadonlyGame): string =>
  `${log.join('')} ${assists.join()} ${ended}`;
