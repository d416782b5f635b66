import type { ReplaySource, Services } from '../../loading/services.js';
import type { Host } from '../../platform/host.js';
import { importProgress, keepImport } from '../../session/import.js';
import { panelText } from '../ui/panel.js';
import { migrateOriginal } from './migrate-original.js';
import { mayPlayerOpen, readGame, replayOf } from './read-game.js';

/** Opens what comes as text: imports, progress, the `replay` attribute, share links and the original's save. */
export class Transfer {
  readonly #host: Host;
  readonly #services: Services;
  /** For each import under way, in the order of the calls: will its text turn out to be a game? */
  #imports: Promise<boolean>[] = [];

  constructor(host: Host, services: Services) {
    this.#host = host;
    this.#services = services;
  }

  /** The latest call wins, however long each code takes. A game that is overtaken is kept, not shown. */
  async importGame(text: string, keySignal: AbortSignal, hasChosenAnother: () => boolean): Promise<void> {
    const { store, settle } = this.#services;
    const reading = readGame(text);
    const succeeds = reading.then(
      () => true,
      () => false,
    );
    const imports = this.#imports;
    const place = imports.push(succeeds);
    void Promise.all(imports).then(() => imports.length === place && (this.#imports = []));
    const game = await reading;
    const isOvertaken = (await Promise.all(imports.slice(place))).includes(true);
    settle();
    keySignal.throwIfAborted();
    if (!isOvertaken && !hasChosenAnother()) return store.session.import(game);
    keepImport(store.session, game);
    this.#host.requestUpdate();
  }

  async importProgress(text: string, keySignal: AbortSignal): Promise<void> {
    const { store, notice, settle } = this.#services;
    const { evicted: count } = await importProgress(store, text, keySignal, settle);
    if (count) notice.show((texts) => panelText(texts, 'fileGaveWay', { count }), keySignal);
  }

  migrateOriginal(): void {
    const { store, config, settle, warn } = this.#services;
    settle();
    if (config().migrateOriginal) migrateOriginal(store, config().storageKey, warn);
  }

  async replay(code: string, source: ReplaySource, isWanted: () => boolean): Promise<void> {
    const { store, config, notice, warn } = this.#services;
    try {
      const game = await readGame(code);
      if (!isWanted()) return;
      if (source === 'replay' || mayPlayerOpen(game, config()))
        return store.session.showReplay(replayOf(game));
      store.session.showReplay();
      notice.show((texts) => panelText(texts, 'variantRefused'));
    } catch (error) {
      if (!isWanted()) return;
      warn(`${source} cannot be "${code.slice(0, 60)}": it takes a game code. ${(error as Error).message}`);
      store.session.showReplay();
      notice.show((texts) => panelText(texts, 'badCode'));
    }
  }
}
