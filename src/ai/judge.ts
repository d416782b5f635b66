import { spawnChances } from '../engine/rules.js';
import type { Board } from '../engine/types.js';
import type { Prospects } from './grades.js';
import { GridSearch } from './grid/search.js';
import type { PlayerRules } from './player.js';
import { ILLEGAL } from './search.js';
import { ROOMY } from './tastes.js';
import { Timer, wallClock } from './timer.js';

export type { Prospects };

export interface Judge {
  prospects(board: Board, budgetMs: number, movesLeft?: number): Prospects;
}

export const makeJudge: (rules: PlayerRules, options?: { weights?: string }) => Judge = (rules) => {
  const search = new GridSearch(rules.size, ROOMY, spawnChances(rules.spawnRatio), new Timer(wallClock));
  return {
    prospects(board) {
      search.setBoard(board);
      return [0, 1, 2, 3]
        .map((move) => search.valueOf(move, 2))
        .map((value) => (value === ILLEGAL ? null : value));
    },
  };
};
