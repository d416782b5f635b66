import { html, type TemplateResult } from 'lit';
import { widthOf } from '../../components/fit.js';
import { PuzzleComponent } from './component.js';
import { isStarAtStake } from './shown.js';
import { kindOf, numberOf } from './texts.js';

const sized = (label: string): string => `--_width: 3.2; --_label-width: ${widthOf(label) * 0.85}`;

const figure = (label: string, value: string): TemplateResult =>
  html`<span .textContent=${`${label} `}></span><b .textContent=${value}></b>`;

/** The title, the puzzle's number, and the moves against par. */
export class PuzzleHeader extends PuzzleComponent {
  protected override render(): TemplateResult {
    const { texts, game, shown } = this;
    const [moves, par] = [texts.get('moves'), this.text('par')];
    return html`<div class="header" part="header">
      <div class="title" part="title"><slot name="title" .textContent=${texts.get('title')}></slot></div>
      <div class="stats of-puzzle">
        ${this.#number()}
        <div class="box" part="moves" .style=${sized(moves)}>${figure(moves, texts.number(game.moves))}</div>
        <div class="box" .style=${sized(par)}>${figure(par, texts.number(shown.par))}</div>
      </div>
    </div>`;
  }

  /** The toolbar and the board come after it, and are styled by these. */
  protected override updated(): void {
    const { game, shown, classList } = this;
    const isFirstLevel = shown.series.collection.kind === 'levels' && shown.id === '1';
    classList.toggle('at-stake', isStarAtStake(shown));
    classList.toggle('untouched', !game.moves);
    classList.toggle('beckoning', !game.moves && isFirstLevel);
  }

  /** It leads to the other puzzles, which would else be hidden in the menu. */
  #number(): TemplateResult {
    const { texts, shown, config } = this;
    const kind = kindOf(shown, texts);
    const content = figure(kind, numberOf(shown));
    if (!config.controls.includes('stats'))
      return html`<div class="box" .style=${sized(kind)}>${content}</div>`;
    return html`<button
      type="button"
      part="button"
      class="box"
      title=${texts.get('stats')}
      aria-haspopup="dialog"
      .style=${sized(kind)}
      @click=${(event: MouseEvent) => this.press(event, { type: 'command', name: 'stats' })}
    >
      ${content}
    </button>`;
  }
}
