// The chunk that holds the puzzles: their generator and solver, their results, and all that they show.
import type { Services } from '../../loading/services.js';
import { defineAll } from '../../platform/define.js';
import type { Host } from '../../platform/host.js';
import { PuzzleArchive } from './archive.js';
import { PuzzlesController } from './controller.js';
import { PuzzleHeader } from './header.js';
import { PuzzleStatus } from './status.js';

export function attach(host: Host, services: Services): PuzzlesController {
  defineAll({
    'game-2048-puzzle-header': PuzzleHeader,
    'game-2048-puzzle-status': PuzzleStatus,
    'game-2048-puzzle-archive': PuzzleArchive,
  });
  return new PuzzlesController(host, services);
}
