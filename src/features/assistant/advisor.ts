import type { Direction, State } from '../../engine/types.js';
import { WORKER_STARTERS } from '../../platform/workers.js';
import { createThinker, type Question, type Thinker } from './thinker.js';

/** On the main thread, a thought must leave time for the frame. */
const SLICE_MS = 10;

interface Pending {
  question: Question;
  answer: (direction: Direction | null) => void;
}

/** The AI in a page: in a worker where one may run, and else on the main thread in short slices. */
export class Advisor {
  /** Answers come in the order of the questions. */
  readonly #pending: Pending[] = [];
  /** The ways to start a worker that haven't failed yet. */
  readonly #starters = [...WORKER_STARTERS];
  #worker?: Worker;
  #thinker?: Thinker;
  #timer = 0;
  #weights?: string;
  #weightsAsked = false;
  #weightsSent = false;
  readonly #loadWeights: () => Promise<{ weights: string }>;

  constructor(loadWeights: () => Promise<{ weights: string }>) {
    this.#loadWeights = loadWeights;
  }

  /** `atLength` also fetches the learned evaluation, which takes over whenever it arrives. */
  bestMove({ board, rules, moves }: State, budgetMs: number, atLength?: boolean): Promise<Direction | null> {
    const { size, spawnRatio, target, maxMoves, scoring } = rules;
    // Where the score is the sum of the board, merges make no points, and only lasting does.
    const movesLeft = maxMoves === 'none' || scoring === 'sum' ? undefined : maxMoves - moves;
    if (atLength && size === 4) this.#fetchWeights();
    return new Promise((answer) => {
      const question = { rules: { size, spawnRatio, target }, board, budgetMs, movesLeft };
      if (this.#pending.push({ question, answer }) === 1) this.#askNext();
    });
  }

  /** Ends the worker, and answers null to what is open. The next question starts afresh. */
  stop(): void {
    this.#endThinking();
    for (const { answer } of this.#pending.splice(0)) answer(null);
  }

  #endThinking(): void {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = this.#thinker = undefined;
    this.#weightsSent = false;
  }

  #fetchWeights(): void {
    const { connection } = navigator as { connection?: { saveData?: boolean } };
    if (this.#weightsAsked || connection?.saveData) return;
    this.#weightsAsked = true;
    this.#loadWeights().then(
      ({ weights }) => (this.#weights = weights),
      // They are optional: the hand-made evaluation plays on.
      () => undefined,
    );
  }

  #askNext(): void {
    if (!this.#pending.length) return;
    const question = { ...this.#pending[0].question, weights: this.#weightsSent ? undefined : this.#weights };
    this.#weightsSent = !!this.#weights;
    this.#worker ??= this.#startWorker();
    if (this.#worker) return this.#worker.postMessage(question);
    this.#timer = setTimeout(() => {
      this.#thinker ??= createThinker(true);
      this.#answer(this.#thinker({ ...question, budgetMs: Math.min(question.budgetMs, SLICE_MS) }));
    });
  }

  #answer(direction: Direction | null): void {
    this.#pending.shift()?.answer(direction);
    this.#askNext();
  }

  /** A forbidden worker fails in one of two ways: it throws, or it fires an error later. */
  #startWorker(): Worker | undefined {
    for (const starters = this.#starters; starters.length; starters.shift()) {
      try {
        const worker = starters[0]();
        worker.onmessage = ({ data }: MessageEvent<Direction | null>) =>
          worker === this.#worker && this.#answer(data);
        worker.onerror = (event) => {
          event.preventDefault();
          if (worker !== this.#worker) return;
          starters.shift();
          this.#endThinking();
          this.#askNext();
        };
        return worker;
      } catch {
        continue;
      }
    }
  }
}
