import { html, type TemplateResult } from 'lit';
import type { Form } from './design.js';

export const inputOf = (event: Event) => event.target as HTMLInputElement;

export function problemOf(name: string, { checked }: Form): TemplateResult {
  const text = checked.problems[name] ?? checked.warnings[name];
  return html`<p class="problem" id="${name}-problem" aria-live="polite">${text}</p>`;
}
