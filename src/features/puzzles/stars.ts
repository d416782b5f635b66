import { html, type TemplateResult } from 'lit';

const STAR = 'M12 2.5l2.9 6.2 6.7.8-5 4.6 1.4 6.7-6-3.4-6 3.4 1.4-6.7-5-4.6 6.7-.8z';

/** Drawn, since not every font has a star. Whoever shows them says their number in words. */
export const stars = (count: number): TemplateResult =>
  html`<span class="stars" aria-hidden="true">
    ${[1, 2, 3].map((star) => html`<svg part="star" class=${star <= count ? 'earned' : ''} viewBox="0 0 24 24"><path d=${STAR} /></svg>`)}
  </span>`;
