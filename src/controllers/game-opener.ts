import { warnOnce } from '../platform/warn.js';
import type { GameStore } from '../store/game-store.js';
import type { FeatureLoader } from './feature-loader.js';
import type { Host } from './host.js';
import type { NoticeController } from './notice.js';

interface OpenerSources {
  store: GameStore;
  loader: FeatureLoader;
  notice: NoticeController;
}

/** Opens games that come as text: imports, the `replay` attribute and share links. */
export class GameOpener {
  readonly #host: Host;
  readonly #sources: OpenerSources;
  #lastImport: Promise<unknown> = Promise.resolve();

  constructor(host: Host, sources: OpenerSources) {
    this.#host = host;
    this.#sources = sources;
  }

  /** One at a time, so that the last call wins however long each code is. */
  import(text: string): Promise<void> {
    const { store, loader } = this.#sources;
    const done = this.#lastImport.then(async () => {
      const { readGame } = await loader.load('panels');
      store.import(await readGame(text));
    });
    this.#lastImport = done.catch(() => undefined);
    return done;
  }

  /** With no code, goes back to the player's game. `source` names the code in a warning. */
  async replay(code: string | null, source: string): Promise<void> {
    const { store, loader, notice } = this.#sources;
    const isStillWanted = store.beginChoice();
    if (!code) return store.leaveReplay();
    const panels = await loader.tryLoad('panels');
    if (!panels) return;
    try {
      const game = await panels.readGame(code);
      if (isStillWanted()) store.showReplay(panels.replayOf(game));
    } catch (error) {
      if (!isStillWanted()) return;
      warnOnce(
        this.#host,
        `${source} cannot be "${code.slice(0, 60)}": it takes a game code. ${(error as Error).message}`,
      );
      store.leaveReplay();
      notice.show(panels.BAD_CODE);
    }
  }
}
