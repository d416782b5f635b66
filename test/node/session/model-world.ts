// Two devices with two tabs each, and two accounts that use them all.
import { origin } from '../../support/widgets.js';
import { Ledger } from './model-ledger.js';
import { noFacts, PLACES, Tab } from './model-tab.js';

export function createWorld() {
  const world = { ledgers: PLACES.map(({ rules }) => new Ledger({ isPuzzle: !!rules.level })), exports: [] };
  const devices = [origin(), origin()].map((site) => ({ site, known: noFacts() }));
  return (world.tabs = devices.flatMap((device) => [new Tab(world, device), new Tab(world, device)]));
}
