import type { Snapshot } from '../store/snapshot.js';

/** What the status line has to teach. After `goal` it keeps quiet. */
export type Step = 'move' | 'merge' | 'goal';

/** Leads a newcomer through the first move and the first merge. Everyone else only hears the goal, before a game. */
export class Lesson {
  #isNewcomer?: boolean;
  #turnOfFirstMerge?: number;

  stepIn({ best, moves, score, turn, rules }: Snapshot): Step | undefined {
    this.#isNewcomer ??= !best;
    const hasMerged = rules.scoring === 'sum' ? turn.trace?.some(([, , merged]) => merged) : score > 0;
    if (hasMerged) this.#turnOfFirstMerge ??= turn.number;
    if (this.#isNewcomer && this.#turnOfFirstMerge === undefined) return moves ? 'merge' : 'move';
    const hasJustLearned = this.#isNewcomer && this.#turnOfFirstMerge === turn.number;
    if (!moves || hasJustLearned) return 'goal';
  }
}
