import type { Direction } from '../engine/types.js';
import { loadPart, type Part, type PartName } from '../platform/parts.js';
import type { Widget } from './widget.js';

export type PanelName = 'settings' | 'help' | 'share' | 'edit';
export type ReplaySource = 'replay' | 'the link';

/** The way from a widget to all that loads on first use. */
export interface Extras {
  /** The replay that was asked for last. An earlier one that is still loading gives way. */
  wantedReplay?: string;
  /** If the part doesn't arrive the player is told, and the next call tries again. */
  load<Name extends PartName>(name: Name): Promise<Part<Name>>;
  hint(): Promise<Direction | null>;
  loadSound(): void;
  /** `tap` is where on the board the player asked for it. */
  openPanel(name: PanelName, tap?: MouseEvent): void;
  /** With no code, goes back to the game. */
  openReplay(code: string | undefined, source: ReplaySource): void;
}

export function createExtras(widget: Widget): Extras {
  const { session, warn } = widget;
  let hinter: ReturnType<Part<'assistant'>['attach']> | undefined;
  let speaker: object | undefined;

  const load: Extras['load'] = (name) =>
    loadPart(name).then(
      (part) => {
        widget.notify();
        return part;
      },
      (error: Error) => {
        widget.notify(widget.text('loadFailed'));
        throw error;
      },
    );

  const assistant = () => load('assistant').then((part) => (hinter ??= part.attach(widget, loadPart)));

  function loadSound(): void {
    if (!speaker && widget.settings.get('sound'))
      load('sound').then((part) => (speaker ??= part.attach(widget)), warn);
  }

  // A sound that didn't arrive gets another try when the player comes back.
  widget.host.addEventListener('focusin', loadSound);
  widget.addController({
    hostUpdated() {
      if (!session.autoplaying || hinter) return;
      assistant().catch((error: Error) => {
        warn(error);
        session.setAutoplaying(false);
      });
    },
  });

  return {
    load,
    loadSound,
    async hint() {
      const { turn, canMove } = widget.settle();
      return canMove ? (await assistant())(turn) : null;
    },
    openPanel(name, tap) {
      load('panels').then((part) => part.openPanel(widget, name, tap), warn);
    },
    openReplay(code, source) {
      this.wantedReplay = code;
      if (code) load('panels').then((part) => part.openReplay(widget, code, source), warn);
      else if (session.replayed) session.show();
    },
  };
}
