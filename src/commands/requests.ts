import type { GameModel } from '../engine/model.js';
import type { Board, Direction } from '../engine/types.js';
import type { SettingChoice } from '../options/player-settings.js';
import type { MoveSource } from '../store/events.js';
import type { CopyKind } from '../store/game-store.js';
import type { FinishedGame, KeptGame } from '../store/snapshot.js';
import type { CommandName } from './commands.js';
import type { CellTap } from './panel-names.js';

/** What the player asks for, through a component or a key. */
export type PlayerRequest =
  | { type: 'move'; direction: Direction; source: MoveSource }
  | { type: 'command'; name: CommandName }
  | { type: 'resume'; game: KeptGame }
  | { type: 'take-over'; game: GameModel; kind: CopyKind }
  | { type: 'edit-cell'; tap: CellTap }
  | { type: 'set-board'; board: Board }
  | ({ type: 'choose' } & SettingChoice)
  | { type: 'look-back'; name: 'review' | 'share'; game: FinishedGame }
  | { type: 'close-dialog' | 'focus-board'; byPointer?: boolean; toBoard?: boolean }
  | { type: 'redo' | 'go-back' | 'close-editor' };

/** It bubbles, but is not composed: the page never sees it. */
export const REQUEST_EVENT = 'game-2048-request';
