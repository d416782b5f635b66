import { html, type TemplateResult } from 'lit';
import type { Form } from './design.js';

export const inputOf = (event: Event) => event.target as HTMLInputElement;

export const problemOf = (name: string, { checked }: Form): TemplateResult =>
  html`<p class="problem" id="${name}-problem" aria-live="polite">
    ${checked.problems[name] ?? checked.warnings[name]}
  </p>`;
