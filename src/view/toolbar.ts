import { html, nothing, type TemplateResult } from 'lit';
import { type CommandName, COMMANDS } from '../commands/commands.js';
import { ICONS } from '../commands/icons.js';
import { showsPrize } from '../commands/outcome.js';
import type { Config } from '../options/config.js';
import { button, icon, text } from './button.js';
import { widthOf } from './fit.js';
import type { MenuController } from './menu.js';
import { toolbarStyles } from './toolbar.styles.js';
import { useStyles, type View } from './view.js';

const TOOLS = (Object.keys(COMMANDS) as CommandName[]).filter((name) => COMMANDS[name].icon);

/** So many buttons fit at full size in the narrowest widget, the menu's own among them. */
const PLACES = 4;

export const toolsOf = (config: Config): CommandName[] =>
  TOOLS.filter((name) => COMMANDS[name].isOffered(config));

function tool(view: View, menu: MenuController, name: CommandName, kind: string): TemplateResult {
  const { game, texts, actions } = view;
  const command = COMMANDS[name];
  const count = command.left?.count(game) ?? null;
  const left = count === null ? '' : `: ${texts.get(command.left!.label, { count })}`;
  const label = texts.get(command.label!) + left;
  const pressed = command.pressed?.when(view);
  return button({
    label,
    kind,
    name,
    pressed,
    disabled: command.isEnabled?.(game) === false,
    busy: actions.busy === name,
    content: [
      icon(pressed ? command.pressed!.icon : command.icon!),
      count === null
        ? nothing
        : html`<small .textContent=${count > 99 ? '99+' : texts.number(count)}></small>`,
      kind.includes('icon') ? nothing : text(label),
    ],
    onClick(event) {
      menu.close();
      actions.run(name);
      actions.focusAfterClick(event);
    },
  });
}

/** The few commands that a player uses all the time, and a menu of the rest. */
export function toolbar(view: View, menu: MenuController): unknown {
  const { host, game, config, texts, actions } = view;
  const offered = toolsOf(config);
  if (!offered.length) return nothing;
  // A switch that is on comes out of the menu, so that it can be turned off at once.
  const on = offered.filter((name) => COMMANDS[name].pressed?.when(view));
  const inBar = offered.length <= PLACES ? offered : [...new Set([...on, ...offered])].slice(0, PLACES - 1);
  const inMenu = offered.filter((name) => !inBar.includes(name));
  // While the row of power-ups shows, it has Undo.
  const elsewhere = view.powerUps && game.powerUps && game.canMove && 'undo';
  // Each tool keeps its place in the list, so that a button keeps the focus while others come and go.
  const among = (names: CommandName[], draw: (name: CommandName) => unknown) =>
    TOOLS.map((name) => (names.includes(name) && name !== elsewhere ? draw(name) : nothing));
  // Once the game is won or over, its message has the main button. A new game would take a prize away.
  const newButton = () =>
    html`<div class="new" .style=${`--_label-width: ${widthOf(texts.get('newGame')) * 0.9}`}>
      ${tool(view, menu, 'new', game.canMove && !showsPrize(host, game) ? 'primary' : '')}
    </div>`;
  const label = texts.get('more');
  const more = () =>
    html`${button({
        label,
        content: icon(ICONS.dots),
        kind: 'icon quiet more',
        expanded: menu.isOpen,
        busy: inMenu.includes(actions.busy!),
        onClick: () => (menu.isOpen ? menu.close() : menu.open()),
      })}
      <div
        class="menu-layer"
        .style=${`--_menu-top: ${menu.top}px`}
        ?hidden=${!menu.isOpen}
        @click=${menu.close}
      >
        <div class="menu" part="menu" id="menu" role="group" aria-label=${label}>
          ${among(inMenu, (name) => tool(view, menu, name, 'quiet'))}
        </div>
      </div>`;
  useStyles(view, toolbarStyles);
  return html`<div class="toolbar" part="toolbar" @keydown=${menu.onKey} @focusout=${menu.onFocusOut}>
    ${among(inBar, (name) => (name === 'new' ? newButton() : tool(view, menu, name, 'icon quiet')))}
    ${inMenu.length ? more() : nothing}
  </div>`;
}
