import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { CommandName } from '../commands/commands.js';
import {
  type Action,
  earnsPrize,
  type Fact,
  type Figure,
  type Heading,
  type Outcome,
  outcomeOf,
  showsPrize,
} from '../commands/outcome.js';
import { inSlot } from '../platform/slots.js';
import { Component } from './component.js';
import { widthOf } from './fit.js';
import { messageStyles } from './message.styles.js';
import { tileFace } from './tile-face.js';
import { TilePictures } from './tile-pictures.js';

const CONTROLS = 'a[href],button,input,select';

const hasControl = (element: Element): boolean =>
  element.matches(CONTROLS) || !!element.querySelector(CONTROLS);

const figure = ([label, value]: Figure): TemplateResult =>
  value
    ? html`<span><small .textContent=${`${label} `}></small><strong .textContent=${value}></strong></span>`
    : html`<strong class="badge" .textContent=${label}></strong>`;

const sentence = (fact: Fact): TemplateResult =>
  html`<p class=${fact.showsSentence ? nothing : 'hidden'} .textContent=${`${fact.sentence} `}></p>`;

/** What the widget shows when the game is won or over. */
export class Message extends Component {
  static override styles = messageStyles;

  @property({ attribute: false }) busy?: CommandName;
  readonly #pictures = new TilePictures(() => this.requestUpdate());

  protected override render(): unknown {
    const { game, config, texts } = this;
    const outcome = outcomeOf(game, config, texts);
    if (!outcome) return nothing;
    this.#pictures.use(config.tileImages, game.variant.tiles);
    const isTakenOver = game.assists.includes('takeover');
    const hasOffer = !isTakenOver && this.#hasOfferOfPage(outcome);
    const result = this.#result(outcome, { isModest: hasOffer });
    const { action, extras } = outcome;
    const isLedByPage = hasOffer || (!isTakenOver && inSlot(this.#host, 'actions').length > 0);
    return html`<div
      part="message"
      class="dock ending ${outcome.kind}"
      @slotchange=${() => this.requestUpdate()}
    >
      <div class="news">
        ${tileFace(game.topTile, texts, this.#pictures)}
        ${outcome.headings.map((heading) => this.#heading(heading))}
        ${earnsPrize(game) ? html`<slot name="prize"></slot>` : nothing}
        ${isTakenOver ? result : html`<slot name="result">${result}</slot>`}
      </div>
      <div class="actions">
        ${isTakenOver ? nothing : html`<slot name="actions"></slot>`}
        ${action ? this.#button(action, !isLedByPage) : nothing}
        ${extras.map((extra) => this.#button(extra, !isLedByPage && !action && extra === extras.at(-1)))}
      </div>
    </div>`;
  }

  get #host(): Element {
    return (this.getRootNode() as ShadowRoot).host;
  }

  /** A prize, or a form in another slot: neither our score nor our buttons may outshine it. */
  #hasOfferOfPage({ headings }: Outcome): boolean {
    const slots = ['result', ...headings.map(({ slot }) => slot)];
    return (
      showsPrize(this.#host, this.game) || slots.some((name) => inSlot(this.#host, name).some(hasControl))
    );
  }

  #heading({ text, slot }: Heading): TemplateResult {
    const own = html`<b .textContent=${`${text} `}></b>`;
    return slot ? html`<slot name=${slot}>${own}</slot>` : own;
  }

  /** A screen reader gets the sentences, which say what the figures show. Those of a waiting win leave out the score. */
  #result({ facts, countsMoves, picture }: Outcome, { isModest }: { isModest: boolean }): TemplateResult {
    const [, verdict, ...daily] = facts.map((fact) => fact.figure && figure(fact.figure));
    const measure = countsMoves ? 'moves' : 'score';
    const total = this.texts.number(this.game[measure]);
    const score =
      isModest || countsMoves
        ? figure([this.texts.get(measure), total])
        : html`<strong class="total" .style=${`--_width: ${widthOf(total)}`} .textContent=${total}></strong>`;
    return html`<div class="tally" aria-hidden=${this.game.status === 'over'}>
        ${picture ?? score} ${verdict}
      </div>
      ${daily.some(Boolean) ? html`<div class="tally daily" aria-hidden="true">${daily}</div>` : nothing}
      ${facts.map(sentence)}`;
  }

  #button({ command: name, label }: Action, isMain: boolean): TemplateResult {
    const press = ({ currentTarget }: Event) => {
      const request = { type: 'command', name } as const;
      if (name !== 'review' && name !== 'share') return this.pressAndLeave(request);
      // The focus comes back here from the panel, so that Enter doesn't throw the game away.
      (currentTarget as HTMLElement).focus({ preventScroll: true });
      this.request(request);
    };
    return html`<button
      type="button"
      part="button${name === 'review' ? ' review-button' : ''}${isMain ? ' primary' : ''}"
      class=${isMain ? 'primary' : nothing}
      aria-busy=${this.busy === name || nothing}
      .textContent=${label}
      @click=${press}
    ></button>`;
  }
}
