import { html, nothing, type TemplateResult } from 'lit';
import { type CommandName, COMMANDS, offeredCommands } from '../controllers/commands.js';
import { Component, icon } from './component.js';

const TOOLS = (Object.keys(COMMANDS) as CommandName[]).filter((name) => COMMANDS[name].icon);

/** A button for each command that has an icon. */
export class Toolbar extends Component {
  protected override render(): unknown {
    const offered = offeredCommands(this.config).filter((name) => TOOLS.includes(name));
    if (!offered.length) return nothing;
    // Each tool keeps its place in the list, so that a button keeps the focus while others come and go.
    return html`<div class="toolbar">
      ${TOOLS.map((name) => (offered.includes(name) ? this.#button(name) : nothing))}
    </div>`;
  }

  #button(name: CommandName): TemplateResult {
    const command = COMMANDS[name];
    const label = this.texts.get(command.label);
    const isPrimary = name === 'new';
    const isPressed = command.pressed?.when(this.game);
    return html`<button
      type="button"
      part="button ${name}-button"
      class=${isPrimary ? 'primary' : nothing}
      title=${label}
      aria-label=${label}
      aria-pressed=${isPressed ?? nothing}
      aria-disabled=${command.isEnabled?.(this.game) === false || nothing}
      @click=${(event: MouseEvent) => this.press(event, { type: 'command', name })}
    >
      ${icon(isPressed ? command.pressed!.icon : command.icon!)}
      ${isPrimary ? html`<span .textContent=${label}></span>` : nothing}
    </button>`;
  }
}
