import { html, nothing, type TemplateResult } from 'lit';
import type { Texts } from '../../i18n/texts.js';
import type { Analysis } from './analysis.js';
import { reviewText } from './words.js';

/** Without a share that is done, the bar only shows that something is going on. */
const bar = (text: string, done?: number): TemplateResult =>
  html`<p class="verdict" .textContent=${text}></p>
    <progress aria-label=${text} value=${done || nothing}></progress>`;

/** What a review is waiting for, and how far that has come. */
export function progressOf({ status, graded, total }: Analysis, texts: Texts): TemplateResult {
  const move = Math.min(graded.length + 1, total);
  if (status === 'thinking') return bar(reviewText(texts, 'reviewProgress', { move, total }), move / total);
  return bar(reviewText(texts, status === 'downloading' ? 'reviewLoadingPart' : 'reviewLoading'));
}
