// The chunk that holds the puzzles: their generator and solver, and all that they show.
import type { Services } from '../../loading/services.js';
import type { Host } from '../../platform/host.js';
import { PuzzlesController } from './controller.js';

export const attach = (host: Host, services: Services): PuzzlesController =>
  new PuzzlesController(host, services);
