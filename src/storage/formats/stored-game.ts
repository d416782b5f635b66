import { MAX_CODE_LENGTH } from '../../engine/code.js';
import { fromBase64Url, packMoves, toBase64Url, unpackMoves } from '../../engine/envelope.js';
import { fitsGrid, WALL } from '../../engine/grid.js';
import { ASSISTS, type Checkpoint, GameModel } from '../../engine/model.js';
import { hasLimits, MAX_MOVES, readRules } from '../../engine/rules.js';
import { MAX_TILE } from '../../engine/tiles.js';
import type { Assist, GameRules } from '../../engine/types.js';
import { isClassic, variantOf } from '../../engine/variant.js';
import { GAME_ID_LENGTH, type SavedGame, type Stint } from '../../progress/saved-game.js';
import { check, isCount } from './sealed.js';

/** A game as JSON. docs/formats.md says why some facts stand twice, or apart from their kind. */
export interface StoredGame extends Partial<Omit<SavedGame, 'model' | 'lookedAhead'>> {
  rules: Partial<GameRules>;
  assists: Assist[];
  halted: boolean;
  moves: number;
  log: string;
  checkpoints: Checkpoint[];
  newBest?: boolean;
  /** `lookedAhead`, by its stored name. */
  reviewed?: boolean;
  takenOver?: boolean;
  limits?: Pick<GameRules, 'maxMoves' | 'maxUndos'>;
  undos?: number;
  ended?: boolean;
}

/** About the length of a checkpoint's JSON. */
const lengthOf = ({ cells }: Checkpoint): number => 60 + cells.length * 3;

export function storeGame({ model, lookedAhead, ...notes }: SavedGame): StoredGame {
  const { assists, halted, moves, undos, ended } = model;
  const { maxMoves, maxUndos, rows, columns, mergeRule, ...rules } = model.rules;
  const length = model.log.length / 3 + model.checkpoints.length * lengthOf(model.checkpoints[0]);
  const isTooLong = model.log.length > MAX_MOVES || length > MAX_CODE_LENGTH;
  return {
    ...notes,
    reviewed: lookedAhead,
    newBest: notes.recordScore === model.score || undefined,
    takenOver: assists.includes('takeover') || undefined,
    limits: hasLimits(model.rules) ? { maxMoves, maxUndos } : undefined,
    undos: undos || undefined,
    ended: ended || undefined,
    rules: isClassic(model.rules) ? rules : { ...rules, rows, columns, mergeRule },
    assists,
    halted,
    moves,
    log: isTooLong ? '' : toBase64Url(packMoves(model.log)),
    checkpoints: isTooLong ? [model.checkpoint(false)] : model.checkpoints,
  };
}

function reviveModel({
  assists,
  halted,
  moves,
  log,
  checkpoints,
  takenOver,
  ...stored
}: StoredGame): GameModel {
  const rules = readRules({ ...stored.rules, ...stored.limits });
  const { grid } = variantOf(rules);
  let previous = 0;
  for (const { cells, score, moves: at } of checkpoints) {
    check(isCount(score) && isCount(at) && at >= previous && at <= moves);
    check(
      fitsGrid(cells, grid) &&
        cells.every((value) => value === WALL || (isCount(value) && value <= MAX_TILE)),
    );
    previous = at;
  }
  const model = new GameModel(rules, {
    log: unpackMoves(fromBase64Url(log), moves - checkpoints[0].moves),
    checkpoints,
    assists: ASSISTS.filter((assist) => assists.includes(assist)),
    halted: !!halted,
    undos: stored.undos,
    ended: !!stored.ended,
  });
  if (takenOver) model.assist('takeover');
  check(model.moves === moves && isCount(model.undos) && (model.undosLeft ?? 0) >= 0);
  check(rules.maxMoves === 'none' || moves <= rules.maxMoves);
  return model;
}

export function checkStints(stints: Stint[]): Stint[] {
  check(stints.every(([id, changes]) => typeof id === 'string' && isCount(changes)));
  return stints;
}

export function reviveGame(stored: StoredGame, touchedAt = stored.touchedAt!): SavedGame {
  const model = reviveModel(stored);
  const { id, imported, migrated, played, counted, reviewed, startedByPage, offer, branchOf, takenAt } =
    stored;
  const recordScore = stored.recordScore ?? (stored.newBest ? model.score : undefined);
  check(typeof id === 'string' && id.length === GAME_ID_LENGTH);
  check([touchedAt, recordScore ?? 0, takenAt ?? 0].every(isCount));
  return {
    model,
    id,
    stints: checkStints(stored.stints!),
    touchedAt,
    imported,
    retried: stored.retried,
    migrated,
    played,
    counted,
    lookedAhead: reviewed,
    startedByPage,
    recordScore,
    offer,
    branchOf,
    takenAt,
  };
}
