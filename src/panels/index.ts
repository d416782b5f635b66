// The part that holds all that a player opens: settings, help, sharing, replays and the cell editor.
import type { PanelName, ReplaySource } from '../controllers/extras.js';
import type { Widget } from '../controllers/widget.js';
import { EditorPanel } from './editor.js';
import { HelpPanel } from './help.js';
import { panelText, prepare } from './panel.js';
import { readGame } from './read-game.js';
import { ReplayPanel, showReplay } from './replay.js';
import { SettingsPanel } from './settings.js';
import { SharePanel } from './share.js';

const DIALOGS = { settings: SettingsPanel, help: HelpPanel, share: SharePanel };

for (const [name, panel] of Object.entries({ ...DIALOGS, editor: EditorPanel, replay: ReplayPanel })) {
  // Another copy of the library may have had the plain name.
  let tag = `game-2048-${name}`;
  while (customElements.get(tag)) tag += '-again';
  customElements.define(tag, panel);
}

export async function openPanel(widget: Widget, name: PanelName, tap?: MouseEvent): Promise<void> {
  const { session } = widget;
  prepare(widget);
  widget.requestUpdate();
  if (name !== 'edit') {
    const opener = widget.root.activeElement as HTMLElement | null;
    widget.dialog ??= Object.assign(new DIALOGS[name](), { opener });
  } else if (!session.replayed) {
    const editor = widget.dock instanceof EditorPanel ? widget.dock : (widget.dock = new EditorPanel());
    await widget.updateComplete;
    await editor.begin(tap);
  }
}

export async function openReplay(widget: Widget, code: string, source: ReplaySource): Promise<void> {
  try {
    const game = await readGame(code);
    await widget.updateComplete;
    if (widget.extras.wantedReplay !== code) return;
    prepare(widget);
    showReplay(widget, game);
  } catch (error) {
    if (widget.extras.wantedReplay !== code) return;
    widget.warn(
      `${source} cannot be "${code.slice(0, 60)}": it takes a game code. ${(error as Error).message}`,
    );
    widget.extras.openReplay(undefined, source);
    widget.notify(panelText(widget, 'badCode'));
  }
}

const lastImports = new WeakMap<Widget, Promise<unknown>>();

/** One at a time, so that the last call wins however long each code is. */
export function importGame(widget: Widget, text: string): Promise<void> {
  const done = (async () => {
    await lastImports.get(widget);
    const match = await readGame(text);
    const session = widget.settle();
    widget.extras.wantedReplay = undefined;
    session.import(match);
  })();
  lastImports.set(
    widget,
    done.catch(() => undefined),
  );
  return done;
}
