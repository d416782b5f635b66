import type { ReactiveController } from 'lit';
import type { Config } from '../options/config.js';
import type { GameStore } from '../store/game-store.js';
import type { FeatureLoader } from './feature-loader.js';
import type { Host } from './host.js';
import type { DialogName, Editing } from './panel-names.js';

interface PanelSources {
  store: GameStore;
  loader: FeatureLoader;
  config: () => Config;
}

/** Knows which panels are open: a dialog over the whole widget, and the cell editor at the board. */
export class PanelsController implements ReactiveController {
  dialog?: DialogName;
  editing?: Editing;
  readonly #host: Host;
  readonly #sources: PanelSources;
  /** What had the focus before the dialog, and gets it back. */
  #opener?: Element | null;

  constructor(host: Host, sources: PanelSources) {
    this.#host = host;
    this.#sources = sources;
    host.addController(this);
  }

  get isOpen(): boolean {
    return !!(this.dialog ?? this.editing);
  }

  async openDialog(name: DialogName): Promise<void> {
    if (!(await this.#sources.loader.tryLoad('panels')) || this.dialog) return;
    this.#opener = this.#focused;
    this.dialog = name;
    this.#host.requestUpdate();
  }

  closeDialog(): void {
    if (this.#focused?.closest('[role=dialog]')) void this.#returnFocus(this.#opener);
    this.dialog = undefined;
    this.#opener = undefined;
    this.#host.requestUpdate();
  }

  async openEditor(tap?: MouseEvent): Promise<void> {
    if (!(await this.#sources.loader.tryLoad('panels'))) return;
    this.editing = { tap };
    this.#host.requestUpdate();
  }

  closeEditor(): void {
    if (this.#focused?.closest('game-2048-editor-panel')) void this.#returnFocus();
    this.editing = undefined;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    const { controls, cheat } = this.#sources.config();
    if (this.dialog && !controls.includes(this.dialog)) this.closeDialog();
    if (this.editing && (!cheat || this.#sources.store.replay)) this.closeEditor();
  }

  get #focused(): Element | null {
    return this.#host.shadowRoot!.activeElement;
  }

  /** After the update, since the game is inert until then. */
  async #returnFocus(opener?: Element | null): Promise<void> {
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    const target = opener?.isConnected ? (opener as HTMLElement) : this.#host;
    target.focus({ preventScroll: true });
  }
}
