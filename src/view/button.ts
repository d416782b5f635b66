import { html, nothing, type TemplateResult } from 'lit';

export const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

export const text = (words: string, kind?: string): TemplateResult =>
  html`<span class=${kind ?? nothing} .textContent=${words}></span>`;

export interface Button {
  /** What it shows, or with `content` its name. */
  label: string;
  onClick: (event: MouseEvent) => unknown;
  content?: unknown;
  /** Its classes. `primary` is also a part. */
  kind?: string;
  /** `undo` gives it the part `undo-button`. */
  name?: string;
  style?: string;
  title?: string;
  pressed?: boolean;
  expanded?: boolean;
  disabled?: boolean;
  busy?: boolean;
  describedBy?: string;
}

/** Every button. A disabled one keeps the focus, and so must ignore a click by itself. */
export function button(options: Button): TemplateResult {
  const { label, content, kind, name, title = content && label, expanded } = options;
  return html`<button
    type="button"
    part="button${name ? ` ${name}-button` : ''}${kind === 'primary' ? ' primary' : ''}"
    class=${kind || nothing}
    title=${title ?? nothing}
    aria-label=${content ? label : nothing}
    aria-pressed=${options.pressed ?? nothing}
    aria-expanded=${expanded ?? nothing}
    aria-controls=${expanded === undefined ? nothing : 'menu'}
    aria-disabled=${options.disabled || nothing}
    aria-busy=${options.busy || nothing}
    aria-describedby=${options.describedBy ?? nothing}
    .style=${options.style ?? ''}
    @click=${options.onClick}
  >
    ${content ?? text(label)}
  </button>`;
}
