import { makeJudge, type Prospects } from '../../ai/judge.js';
import { makePlayer, type PlayerRules } from '../../ai/player.js';
import type { Board, Direction } from '../../engine/types.js';
import { getOrAdd } from '../../platform/maps.js';

/** What each kind of question is answered with. */
export interface Answers {
  move: Direction | null;
  prospects: Prospects;
}

/** Of the rules it holds only what a player may know: never the seed. */
export interface Question<Kind extends keyof Answers = keyof Answers> {
  kind: Kind;
  rules: PlayerRules & { seed: undefined };
  board: Board;
  budgetMs: number;
  movesLeft?: number;
  /** What is learned for this size. It is sent once, and used from then on. */
  weights?: string;
}

export type Thinker = (question: Question) => Answers[keyof Answers];

/** Each has a few megabytes of tables, and few pages have more rule sets than this at once. */
const MAX_MINDS = 4;

/** Answers the questions of all widgets, keeping what it has built for each rule set. */
export function createThinker({ gradual }: { gradual: boolean }): Thinker {
  const weightsBySize = new Map<number, string>();
  const minds = new Map<string, Thinker>();

  function mindFor({ kind, rules }: Question): Thinker {
    const weights = weightsBySize.get(rules.size);
    if (minds.size >= MAX_MINDS) minds.delete([...minds.keys()][0]);
    if (kind === 'prospects') {
      const judge = makeJudge(rules, { weights });
      return ({ board, budgetMs, movesLeft }) => judge.prospects(board, budgetMs, movesLeft);
    }
    const player = makePlayer(rules, { weights, gradual });
    return ({ board, budgetMs, movesLeft }) => player.bestMove(board, budgetMs, movesLeft);
  }

  return (question) => {
    const { kind, rules, weights } = question;
    if (weights) weightsBySize.set(rules.size, weights);
    const key = JSON.stringify([kind, rules, weightsBySize.has(rules.size)]);
    return getOrAdd(minds, key, () => mindFor(question))(question);
  };
}

/** Answers the questions that a worker is sent, in order. */
export function serve(scope: Pick<Worker, 'onmessage' | 'postMessage'>): void {
  const think = createThinker({ gradual: false });
  scope.onmessage = ({ data }: MessageEvent<Question>) => scope.postMessage(think(data));
}
