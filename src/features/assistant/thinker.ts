import { makePlayer, type PlayerRules, type TimedPlayer } from '../../ai/player.js';
import type { Board, Direction } from '../../engine/types.js';

/** Of the rules it holds only what a player may know: never the seed. */
export interface Question {
  rules: PlayerRules;
  board: Board;
  budgetMs: number;
  movesLeft?: number;
  /** Sent once, and used from then on. */
  weights?: string;
}

export type Thinker = (question: Question) => Direction | null;

/** Answers questions, keeping its player for as long as the rules stay the same. */
export function createThinker(gradual: boolean): Thinker {
  let player: TimedPlayer;
  let knownRules = '';
  let weights: string | undefined;

  return (question) => {
    const rules = JSON.stringify(question.rules);
    if (rules !== knownRules || question.weights) {
      weights ??= question.weights;
      knownRules = rules;
      player = makePlayer(question.rules, { weights, gradual });
    }
    return player.bestMove(question.board, question.budgetMs, question.movesLeft);
  };
}

/** Answers the questions that a worker is sent, in order. */
export function serve(scope: Pick<Worker, 'onmessage' | 'postMessage'>): void {
  const think = createThinker(false);
  scope.onmessage = ({ data }: MessageEvent<Question>) => scope.postMessage(think(data));
}
