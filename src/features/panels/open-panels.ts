import { ContextProvider } from '@lit/context';
import type { LitElement, ReactiveController } from 'lit';
import type { CellTap, DialogName, PastGame } from '../../commands/panel-names.js';
import type { NotedFocus } from '../../input/focus.js';
import type { Services } from '../../loading/services.js';
import { type Host, listenWhileConnected } from '../../platform/host.js';
import type { Session } from '../../session/session.js';
import type { View } from '../../view/view.js';
import { create, panelContext } from '../ui/component.js';
import type { Dialog } from '../ui/dialog.js';
import { tellPage } from '../ui/panel-events.js';
import { EditorPanel } from './editor.js';
import { HelpPanel } from './help.js';
import { ReplayPanel } from './replay.js';
import { SettingsPanel } from './settings.js';
import { SharePanel } from './share.js';
import { StatsPanel } from './stats.js';

const DIALOGS = { settings: SettingsPanel, stats: StatsPanel, help: HelpPanel, share: SharePanel };

interface Opening {
  byPage?: boolean;
  past?: PastGame;
  focus: NotedFocus;
  /** It comes in a chunk of its own. */
  review?: new () => Dialog;
}

interface OpenDialog {
  name: DialogName;
  element: Dialog;
  session: Session;
  byPage?: boolean;
}

/** Knows which panels are open: a dialog over the whole widget, and the cell editor at the board. */
export class PanelsController implements ReactiveController {
  readonly #host: Host;
  readonly #services: Services;
  readonly #provider;
  #dialog?: OpenDialog;
  #editor?: { element: EditorPanel; isOvertaken: () => boolean; wasPlaying?: boolean };
  #replay?: ReplayPanel;
  /** What the page has last been told of. */
  #reported: DialogName | null = null;
  /** What had the focus before the dialog, and gets it back. */
  #opener?: Element | null;

  constructor(host: Host, services: Services) {
    this.#host = host;
    this.#services = services;
    this.#provider = new ContextProvider(host, { context: panelContext });
    host.addController(this);
    // The editor hears its own keys. This is for when the focus is on the board or a button.
    host.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape' || event.isComposing || !this.#editor) return;
      event.preventDefault();
      event.stopPropagation();
      this.closeEditor();
    });
    listenWhileConnected(host, { keydown: (event) => this.#onPageKey(event) });
  }

  get hasDialog(): boolean {
    return !!this.#dialog;
  }

  get isOpen(): boolean {
    return !!(this.#dialog ?? this.#editor);
  }

  get updateComplete(): Promise<unknown> {
    const components = this.#host.renderRoot.querySelectorAll<LitElement>('.component');
    return Promise.all([...components].map(({ updateComplete }) => updateComplete));
  }

  /** Hands the view down to the panels, and gives those that the frame is to show. */
  readonly render = (view: View): { dialog?: Element; dock?: Element } => {
    const { closeDialog, closeEditor } = this;
    this.#provider.setValue({ ...view, services: this.#services, closeDialog, closeEditor });
    this.#replay = view.game.replaying ? (this.#replay ?? create(ReplayPanel)) : undefined;
    return { dialog: this.#dialog?.element, dock: this.#replay ?? this.#editor?.element };
  };

  async openDialog(name: DialogName, { byPage, past, focus, review }: Opening): Promise<void> {
    // A past game is asked for from a dialog, which the player may have closed meanwhile.
    if (past ? !this.#dialog : this.#dialog && !byPage) return;
    const takesFocus = !focus.hasMovedOn();
    if (!this.#dialog) this.#opener = focus.menuButton ?? this.#focused;
    const isOpen = this.#dialog?.name === name && this.#dialog.element.past === past;
    const element = isOpen
      ? this.#dialog!.element
      : create<Dialog>(name === 'review' ? review! : DIALOGS[name]);
    element.past = past;
    this.#dialog = { name, element, session: this.#services.store.session, byPage };
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    const dialog = this.#host.shadowRoot!.querySelector<HTMLElement>('[role=dialog]');
    if (dialog && takesFocus) this.#focus(dialog);
    this.#report();
  }

  /** A page has no other way to close what it opened, and would start its clock under the panel. */
  closePagesDialog(): void {
    if (this.#dialog?.byPage) this.closeDialog();
  }

  readonly closeDialog = ({ byPointer = false, toBoard = false } = {}): void => {
    // As after any click on the toolbar, the keys are the board's again.
    const leadsToBoard =
      toBoard || (byPointer && this.#opener?.matches('.more') && this.#services.store.session.canMove);
    if (this.#focused?.closest('[role=dialog]')) void this.#returnFocus(leadsToBoard ? null : this.#opener);
    this.#dialog = this.#opener = undefined;
    this.#host.requestUpdate();
    void this.#host.updateComplete.then(() => this.#report());
  };

  openEditor(tap?: CellTap): void {
    const { store } = this.#services;
    const { signal } = store.session;
    const hasChosenAnother = store.watchChoices();
    this.#editor ??= {
      element: create(EditorPanel),
      isOvertaken: () => signal.aborted || hasChosenAnother(),
    };
    this.#editor.element.editing = { tap };
    this.#host.requestUpdate();
  }

  readonly closeEditor = (): void => {
    if (this.#editor?.element.contains(this.#focused)) void this.#returnFocus();
    this.#editor = undefined;
    this.#host.requestUpdate();
  };

  hostUpdate(): void {
    if (this.#dialog && !this.#mayStay(this.#dialog)) this.closeDialog();
    const editor = this.#editor;
    if (!editor) return;
    const { status, canEdit } = this.#services.store.session.snapshot;
    // The editor stands where the message of a won or finished game goes.
    const hasJustEnded = editor.wasPlaying && status !== 'playing';
    editor.wasPlaying = status === 'playing';
    if (!this.#services.config().cheat || !canEdit || hasJustEnded || editor.isOvertaken())
      this.closeEditor();
  }

  /** What shows one game ends with that game's session. A replay belongs to the widget. */
  #mayStay({ name, element, session, byPage }: OpenDialog): boolean {
    if (!byPage && !this.#services.config().controls.includes(name)) return false;
    if (element.past) return !session.signal.aborted;
    return name !== 'review' || !!session.replay || (!session.signal.aborted && session.canReview);
  }

  #report(): void {
    const panel = (this.#host.shadowRoot!.querySelector('[role=dialog]') && this.#dialog?.name) ?? null;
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
