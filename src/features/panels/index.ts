// The chunk that holds all that a player opens, and the importers, which Share and Statistics use too.
import type { Services } from '../../loading/services.js';
import type { Host } from '../../platform/host.js';
import { Transfer } from '../transfer/transfer.js';
import { keepTypingFromPage } from '../ui/typing.js';
import { PanelsController } from './open-panels.js';

export function attach(host: Host, services: Services): { panels: PanelsController; transfer: Transfer } {
  keepTypingFromPage(host);
  return { panels: new PanelsController(host, services), transfer: new Transfer(host, services) };
}
