import type { Snapshot } from '../session/snapshot.js';

/** What the status line has to teach. After `goal` it keeps quiet. */
export type Step = 'move' | 'merge' | 'goal';

/** Nobody can guess such a game's aim from its board, so that stays on show. */
export const hasUnusualGoal = ({ rules, variant }: Snapshot): boolean =>
  rules.mergeRule !== 'double' || !variant.spawns.length;

/** Leads a newcomer through the first move and the first merge. Everyone else only hears the goal, before a game. */
export class Onboarding {
  #isNewcomer?: boolean;
  #turnOfFirstMerge?: number;

  stepIn(game: Snapshot): Step | undefined {
    const { best, moves, score, turn, rules } = game;
    this.#isNewcomer ??= !best;
    if (hasUnusualGoal(game)) return this.#isNewcomer && !moves ? 'move' : 'goal';
    const hasMerged = rules.scoring === 'sum' ? turn.trace?.some(([, , merged]) => merged) : score > 0;
    if (hasMerged) this.#turnOfFirstMerge ??= turn.number;
    if (this.#isNewcomer && this.#turnOfFirstMerge === undefined) return moves ? 'merge' : 'move';
    const hasJustLearned = this.#isNewcomer && this.#turnOfFirstMerge === turn.number;
    if (!moves || hasJustLearned) return 'goal';
  }
}
