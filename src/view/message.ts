import { html, nothing, type TemplateResult } from 'lit';
import {
  type Action,
  earnsPrize,
  type Fact,
  type Figure,
  type Heading,
  keepsPrize,
  type Outcome,
  outcomeOf,
  showsPrize,
} from '../commands/outcome.js';
import { inSlot } from '../platform/slots.js';
import { button } from './button.js';
import { widthOf } from './fit.js';
import { messageStyles } from './message.styles.js';
import { tileFace } from './tile-face.js';
import { useStyles, type View } from './view.js';

const CONTROLS = 'a[href],button,input,select';

const hasControl = (element: Element): boolean =>
  element.matches(CONTROLS) || !!element.querySelector(CONTROLS);

const figure = ([label, value]: Figure): TemplateResult =>
  value
    ? html`<span><small .textContent=${`${label} `}></small><strong .textContent=${value}></strong></span>`
    : html`<strong class="badge" .textContent=${label}></strong>`;

const sentence = (fact: Fact): TemplateResult =>
  html`<p class=${fact.showsSentence ? nothing : 'hidden'} .textContent=${`${fact.sentence} `}></p>`;

function heading({ text, slot }: Heading): TemplateResult {
  const own = html`<b .textContent=${`${text} `}></b>`;
  return slot ? html`<slot name=${slot}>${own}</slot>` : own;
}

/** A prize, or a form in another slot: neither our score nor our buttons may outshine it. */
function hasOfferOfPage({ host, game }: View, { headings }: Outcome): boolean {
  const slots = ['result', ...headings.map(({ slot }) => slot)];
  return showsPrize(host, game) || slots.some((name) => inSlot(host, name).some(hasControl));
}

/** A screen reader gets the sentences, which say what the figures show. Those of a waiting win leave out the score. */
function resultOf(
  { game, texts }: View,
  outcome: Outcome,
  { isModest }: { isModest: boolean },
): TemplateResult {
  const { facts, countsMoves, picture } = outcome;
  const [, verdict, ...daily] = facts.map((fact) => fact.figure && figure(fact.figure));
  const measure = countsMoves ? 'moves' : 'score';
  const total = texts.number(game[measure]);
  const score =
    isModest || countsMoves
      ? figure([texts.get(measure), total])
      : html`<strong class="total" .style=${`--_width: ${widthOf(total)}`} .textContent=${total}></strong>`;
  return html`<div class="tally" aria-hidden=${game.status === 'over'}>${picture ?? score} ${verdict}</div>
    ${daily.some(Boolean) ? html`<div class="tally daily" aria-hidden="true">${daily}</div>` : nothing}
    ${facts.map(sentence)}`;
}

const actionButton = ({ actions }: View, { command, label }: Action, isMain: boolean): TemplateResult =>
  button({
    label,
    kind: isMain ? 'primary' : '',
    name: command === 'review' ? command : '',
    busy: actions.busy === command,
    onClick({ currentTarget }) {
      if (command !== 'review' && command !== 'share') return actions.runAndLeave(command);
      // The focus comes back here from the panel, so that Enter doesn't throw the game away.
      (currentTarget as HTMLElement).focus({ preventScroll: true });
      actions.run(command);
    },
  });

/** What the widget shows when the game is won or over. */
export function message(view: View): unknown {
  const { host, game, config, texts, pictures } = view;
  const outcome = outcomeOf(game, config, texts);
  if (!outcome)
    return keepsPrize(host, game) ? html`<div class="dock"><slot name="prize"></slot></div>` : nothing;
  const isTakenOver = game.assists.includes('takeover');
  const hasOffer = !isTakenOver && hasOfferOfPage(view, outcome);
  const result = resultOf(view, outcome, { isModest: hasOffer });
  const { action, extras } = outcome;
  const isLedByPage = hasOffer || (!isTakenOver && inSlot(host, 'actions').length > 0);
  useStyles(view, messageStyles);
  return html`<div
    part="message"
    class="dock ending ${outcome.kind}${outcome.picture ? ' with-stars' : ''}"
    @slotchange=${() => host.requestUpdate()}
  >
    <div class="news">
      ${tileFace(game.topTile, texts, pictures)} ${outcome.headings.map(heading)}
      ${earnsPrize(game) ? html`<slot name="prize"></slot>` : nothing}
      ${isTakenOver ? result : html`<slot name="result">${result}</slot>`}
    </div>
    <div class="actions">
      ${isTakenOver ? nothing : html`<slot name="actions"></slot>`}
      ${action ? actionButton(view, action, !isLedByPage) : nothing}
      ${extras.map((extra) => actionButton(view, extra, !isLedByPage && !action && extra === extras.at(-1)))}
    </div>
  </div>`;
}
