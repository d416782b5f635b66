import type { Words } from '../i18n/texts.js';
import type { SettingChoice } from '../options/player-settings.js';
import type { Host } from '../platform/host.js';
import type { BusyCommand } from './busy.js';
import { COMMANDS, type CommandTargets } from './commands.js';
import type { PlayerRequest } from './requests.js';

export interface RequestTargets extends CommandTargets {
  /** Once they have loaded. */
  panels?: { closeDialog(how: { byPointer?: boolean; toBoard?: boolean }): void; closeEditor(): void };
  busy: BusyCommand;
  choose(choice: SettingChoice): void;
  say(words: Words): void;
}

/** The player takes the game in hand, or brings another, which autoplay wasn't asked to play. */
function stopsAutoplay(request: PlayerRequest): boolean {
  if (request.type === 'command') return !!COMMANDS[request.name].stopsAutoplay;
  if (request.type === 'choose') return ['size', 'variant', 'difficulty'].includes(request.name);
  return ['move', 'redo', 'resume', 'go-back', 'take-over', 'set-board'].includes(request.type);
}

/** Carries out what the player asks for. */
export function handleRequest(host: Host, targets: RequestTargets, request: PlayerRequest): void {
  const { store, panels } = targets;
  if (request.type === 'command' && COMMANDS[request.name].isEnabled?.(store.snapshot) === false) return;
  if (stopsAutoplay(request)) store.setAutoplaying(false);
  switch (request.type) {
    case 'move': {
      const { direction, source } = request;
      if (store.move(direction, source) || !store.canMove) return;
      return targets.say((texts) => texts.get('blocked', { direction: texts.get(direction) }));
    }
    case 'command': {
      const work = COMMANDS[request.name].run(targets);
      if (work) void targets.busy.during(request.name, work);
      return;
    }
    case 'redo':
      return store.redo('keyboard');
    case 'look-back':
      return void targets.busy.during(request.name, targets.openDialog(request.name, request.game));
    case 'resume':
      return store.resume(request.game);
    case 'go-back':
      return store.goBack();
    case 'take-over':
      return store.import(request.game, request.kind);
    case 'set-board':
      return store.edit(request.board);
    case 'edit-cell':
      return void targets.openEditor(request.tap);
    case 'choose':
      return targets.choose(request);
    case 'focus-board':
      // Before a first tap, a browser would take a swipe's focus for the keyboard's, and draw the ring.
      return host.focus({ preventScroll: true, ...(request.byPointer && { focusVisible: false }) });
    case 'close-dialog':
      return panels?.closeDialog(request);
    case 'close-editor':
      return panels?.closeEditor();
  }
}
