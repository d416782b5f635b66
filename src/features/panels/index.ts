// The chunk that holds all that a player opens, and the importers, which Share and Statistics use too.
import { ContextProvider } from '@lit/context';
import type { Services } from '../../loading/services.js';
import { defineAll } from '../../platform/define.js';
import type { Host } from '../../platform/host.js';
import { Transfer } from '../transfer/transfer.js';
import { servicesContext } from '../ui/panel.js';
import { keepTypingFromPage } from '../ui/typing.js';
import { EditorPanel } from './editor.js';
import { HelpPanel } from './help.js';
import { PanelsController } from './open-panels.js';
import { ReplayPanel } from './replay.js';
import { SettingsPanel } from './settings.js';
import { SharePanel } from './share.js';
import { StatsPanel } from './stats.js';

export function attach(host: Host, services: Services): { panels: PanelsController; transfer: Transfer } {
  defineAll({
    'game-2048-settings-panel': SettingsPanel,
    'game-2048-help-panel': HelpPanel,
    'game-2048-share-panel': SharePanel,
    'game-2048-stats-panel': StatsPanel,
    'game-2048-editor-panel': EditorPanel,
    'game-2048-replay-panel': ReplayPanel,
  });
  keepTypingFromPage(host);
  new ContextProvider(host, { context: servicesContext, initialValue: services });
  return { panels: new PanelsController(host, services), transfer: new Transfer(host, services) };
}
