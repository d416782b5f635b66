import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { MainKey } from '../i18n/messages.js';
import type { Control } from '../options/kinds.js';
import { Component } from './component.js';

/** The title, and the boxes with the score and the other counters. */
export class Scores extends Component {
  protected override render(): TemplateResult {
    const { game, texts } = this;
    return html`<div class="header">
      <div class="title"><slot name="title" .textContent=${texts.get('title')}></slot></div>
      ${this.#box('score', 'score', texts.number(game.score), this.#gain())}
      ${this.#box('best', 'best', texts.number(game.best))}
      ${this.#box('top-tile', 'topTile', texts.tile(game.topTile))}
      ${this.#box('moves', 'moves', texts.number(game.moves))}
    </div>`;
  }

  #box(control: Control, name: MainKey, value: string, beside: unknown = nothing): unknown {
    if (!this.config.controls.includes(control)) return nothing;
    return html`<div class="stat">
      <div class="box" part=${control}>
        <span .textContent=${`${this.texts.get(name)} `}></span>
        <b .textContent=${value}></b>
      </div>
      ${beside}
    </div>`;
  }

  /** An element for each turn, so that its animation runs once for each. */
  #gain(): unknown {
    const { turn, pace } = this.game;
    if (!turn.gained || pace !== 'animated') return nothing;
    const points = `+${this.texts.number(turn.gained)}`;
    return keyed(turn, html`<div class="gain" aria-hidden="true" .textContent=${points}></div>`);
  }
}
