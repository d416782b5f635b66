import type { Direction } from '../engine/types.js';
import type { LazyText } from '../i18n/texts.js';
import type { Host } from '../platform/host.js';
import type { MoveSource } from '../session/events.js';
import { type CommandName, COMMANDS, type CommandTargets, type Press } from './commands.js';
import type { CellTap } from './panel-names.js';

/** Carries out what the player asks for, by key, swipe or button. The element's methods don't pass through here. */
export class Actions {
  /** The command that the player is waiting for, so that its button can show it at once. */
  busy?: CommandName;
  readonly #host: Host;
  readonly #targets: () => CommandTargets;
  readonly #say: (text: LazyText) => void;

  constructor(host: Host, targets: () => CommandTargets, say: (text: LazyText) => void) {
    this.#host = host;
    this.#targets = targets;
    this.#say = say;
  }

  move(direction: Direction, source: MoveSource): void {
    const { session } = this.#targets();
    session.setAutoplaying(false);
    if (!session.move(direction, source) && session.canMove)
      this.#say((texts) => texts.get('blocked', { direction: texts.get(direction) }));
  }

  run(name: CommandName, press: Press = {}): void {
    const targets = this.#targets();
    const command = COMMANDS[name];
    if (command.isEnabled?.(targets.session.snapshot) === false) return;
    if (command.stopsAutoplay) targets.session.setAutoplaying(false);
    const work = command.run(targets, press);
    if (work) void this.waitFor(name, work);
  }

  /** For a button that goes away once it is pressed, and so must pass on the focus. */
  runAndLeave(name: CommandName): void {
    this.focusBoard();
    this.run(name);
  }

  editCell(tap: CellTap): void {
    void this.#targets().openEditor(tap);
  }

  /** Before a first tap, a browser would take a swipe's focus for the keyboard's, and draw the ring. */
  focusBoard(byPointer = false): void {
    this.#host.focus({ preventScroll: true, ...(byPointer && { focusVisible: false }) });
  }

  /** Safari gives a clicked button no focus, so a click hands it to the board: the arrows play on everywhere. */
  focusAfterClick({ detail: clicks }: MouseEvent): void {
    if (clicks) this.focusBoard();
  }

  async waitFor(name: CommandName, work: Promise<unknown>): Promise<void> {
    this.busy = name;
    this.#host.requestUpdate();
    await work;
    if (this.busy === name) this.busy = undefined;
    this.#host.requestUpdate();
  }
}
