import { html, type ReactiveController, type TemplateResult } from 'lit';
import type { CommandName } from '../../commands/commands.js';
import type { CellTap, DialogName, Editing } from '../../commands/panel-names.js';
import type { NotedFocus } from '../../input/focus.js';
import type { Services } from '../../loading/services.js';
import { type Host, listenWhileConnected } from '../../platform/host.js';
import type { FinishedGame } from '../../store/snapshot.js';
import { tellPage } from '../ui/panel-events.js';

const DIALOGS: Record<DialogName, (finished?: FinishedGame, busy?: CommandName) => TemplateResult> = {
  settings: () => html`<game-2048-settings-panel></game-2048-settings-panel>`,
  stats: (_, busy) => html`<game-2048-stats-panel .busy=${busy}></game-2048-stats-panel>`,
  review: (finished) => html`<game-2048-review-panel .finished=${finished}></game-2048-review-panel>`,
  help: () => html`<game-2048-help-panel></game-2048-help-panel>`,
  share: (finished) => html`<game-2048-share-panel .finished=${finished}></game-2048-share-panel>`,
};

interface Opening {
  byPage?: boolean;
  /** For Review and Share: the game to show, where it is not the one on the board. */
  finished?: FinishedGame;
  focus: NotedFocus;
}

/** Knows which panels are open: a dialog over the whole widget, and the cell editor at the board. */
export class PanelsController implements ReactiveController {
  readonly #host: Host;
  readonly #services: Services;
  #dialog?: DialogName;
  #finished?: FinishedGame;
  /** What the page has last been told of. */
  #reported: DialogName | null = null;
  #editing?: Editing;
  /** What had the focus before the dialog, and gets it back. */
  #opener?: Element | null;
  #isByPage = false;
  #wasPlaying = false;

  constructor(host: Host, services: Services) {
    this.#host = host;
    this.#services = services;
    host.addController(this);
    // The editor hears its own keys. This is for when the focus is on the board or a button.
    host.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape' || event.isComposing || !this.#editing) return;
      event.preventDefault();
      event.stopPropagation();
      this.closeEditor();
    });
    listenWhileConnected(host, { keydown: (event) => this.#onPageKey(event) });
  }

  /** For the frame to draw. */
  get dialog(): TemplateResult | undefined {
    return this.#dialog && DIALOGS[this.#dialog](this.#finished, this.#services.busy());
  }

  get editor(): TemplateResult | undefined {
    return this.#editing && html`<game-2048-editor-panel .editing=${this.#editing}></game-2048-editor-panel>`;
  }

  async openDialog(name: DialogName, { byPage = false, finished, focus }: Opening): Promise<void> {
    // A finished game is asked for from a dialog, which the player may have closed meanwhile.
    if (finished ? !this.#dialog : this.#dialog && !byPage) return;
    const takesFocus = !focus.hasMovedOn();
    if (!this.#dialog) this.#opener = focus.menuButton ?? this.#focused;
    this.#dialog = name;
    this.#finished = finished;
    this.#isByPage = byPage;
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    const dialog = this.#host.shadowRoot!.querySelector<HTMLElement>('[role=dialog]');
    if (dialog && takesFocus) this.#focus(dialog);
    this.#report();
    if (dialog || this.#dialog !== name || !this.#host.isConnected) return;
    // The game is inert under a dialog, and only the dialog has a way to close it.
    this.closeDialog();
    void this.#returnFocus();
    this.#services.notice.show((texts) => texts.get('loadFailed'));
    throw new Error(`The panel "${name}" could not be shown`);
  }

  /** A page has no other way to close what it opened, and would start its clock under the panel. */
  closePagesDialog(): void {
    if (this.#dialog && this.#isByPage) this.closeDialog();
  }

  closeDialog({ byPointer = false, toBoard = false } = {}): void {
    // As after any click on the toolbar, the keys are the board's again.
    const opener =
      toBoard || (byPointer && this.#opener?.matches('.more') && this.#services.store.canMove)
        ? null
        : this.#opener;
    if (this.#focused?.closest('[role=dialog]')) void this.#returnFocus(opener);
    this.#dialog = this.#finished = this.#opener = undefined;
    this.#host.requestUpdate();
    void this.#host.updateComplete.then(() => this.#report());
  }

  openEditor(focus: NotedFocus, tap?: CellTap): void {
    if (focus.hasMovedOn()) return;
    this.#editing = { tap };
    this.#host.requestUpdate();
  }

  closeEditor(): void {
    if (this.#focused?.closest('game-2048-editor-panel')) void this.#returnFocus();
    this.#editing = undefined;
    this.#wasPlaying = false;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    const { controls, cheat } = this.#services.config();
    if (this.#dialog && !this.#isByPage && !controls.includes(this.#dialog)) this.closeDialog();
    const { store } = this.#services;
    if (this.#dialog === 'review' && !this.#finished && !store.canReview) this.closeDialog();
    if (!this.#editing) return;
    const isPlaying = store.game.status === 'playing';
    // The editor stands where the message of a won or finished game goes.
    const hasJustEnded = this.#wasPlaying && !isPlaying;
    this.#wasPlaying = isPlaying;
    if (!cheat || !store.snapshot.canEdit || hasJustEnded) this.closeEditor();
  }

  #report(): void {
    const panel = (this.#host.shadowRoot!.querySelector('[role=dialog]') && this.#dialog) ?? null;
    if (panel === this.#reported) return;
    this.#reported = panel;
    tellPage(this.#host, this.#services.store, 'panelchange', { panel });
  }

  /** Escape closes a dialog also after Tab has left it, unless the focus is in some other dialog. */
  #onPageKey(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.isComposing || !this.#dialog) return;
    const isInADialog = (event.composedPath() as Element[]).some(
      (node) => node.matches?.('dialog,[role=dialog]') && !node.contains(this.#host),
    );
    if (!isInADialog) this.closeDialog();
  }

  get #focused(): Element | null {
    return this.#host.shadowRoot!.activeElement;
  }

  /** Scrolls no further than it takes to bring the focus into the window. */
  #focus(target: HTMLElement): void {
    target.focus({ preventScroll: true });
    this.#focused?.scrollIntoView?.({ block: 'nearest' });
  }

  /** After the update, since the game is inert until then. */
  async #returnFocus(opener?: Element | null): Promise<void> {
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    this.#focus(opener?.getClientRects().length ? (opener as HTMLElement) : this.#host);
  }
}
