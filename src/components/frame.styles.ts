import { css } from 'lit';

// With the default controls the widget is 10em taller than it is wide, at any width and in any font: a
// page can reserve its place before the script has run. The README's style relies on that.
// Private custom properties start with `--_`, since a page's ::part rules and slotted content inherit them.
export const frameStyles = css`
  :host {
    display: block;
    width: 100%;
    max-width: 480px;
  }
  :host([hidden]) {
    display: none !important;
  }
  :host,
  * {
    box-sizing: border-box;
  }

  /* The inner elements add no boxes of their own. */
  .component {
    display: contents;
  }

  /* Shuts out what the page's text styles would pass down. As a grid, it lets the frame ask a
     shrink-to-fit parent for room without ever forcing a narrow one open. */
  .reset {
    all: initial;
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .frame {
    --_radius: var(--game-2048-radius, 10px);
    --_duration: calc(var(--game-2048-duration, 200ms) * var(--_speed));
    position: relative;
    isolation: isolate;
    container-type: inline-size;
    contain-intrinsic-width: 480px;
    padding: 3%;
    border-radius: calc(var(--_radius) * 1.8);
    background: var(--_background);
    color: var(--_color);
    font-family: var(--game-2048-font, system-ui, sans-serif);
    /* The reader's own size, but as a length: left as a keyword, it would shrink for "monospace". */
    font-size: max(1em, 1px);
    line-height: 1.25;
    -webkit-tap-highlight-color: transparent;
    text-size-adjust: none;
  }
  .hidden {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    contain: strict;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  /* As a table, it would be laid out afresh at every move. */
  .hidden :is(table, tr, td) {
    display: block;
  }
  :focus-visible {
    outline: 3px solid var(--_accent);
    outline-offset: 1px;
  }

  .header,
  .toolbar,
  .status {
    display: flex;
    align-items: center;
  }
  .header {
    min-height: 3.5em;
    gap: 1.5cqi;
  }
  .title {
    flex: 1 1 auto;
    font-size: 8.5cqi;
    font-weight: 700;
    line-height: 1;
    letter-spacing: -0.04em;
  }
  .stat {
    position: relative;
    min-width: 0;
  }
  .box {
    min-width: 15cqi;
    padding: 0.4em 2cqi;
    border-radius: var(--_radius);
    background: var(--_box);
    color: var(--_on-box);
    font-size: clamp(0.6em, 3.6cqi, 0.8em);
    text-align: center;
    white-space: nowrap;
  }
  .box * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .box b {
    font-size: min(1.55em, 5cqi);
    font-variant-numeric: tabular-nums;
  }
  .gain {
    position: absolute;
    inset: auto 100% 25% auto;
    padding: 0 0.25em;
    color: var(--_accent);
    font-weight: 700;
    direction: ltr;
    opacity: 0;
    pointer-events: none;
    animation: gain calc(var(--_duration) * 3) ease-out;
  }
  @keyframes gain {
    from {
      opacity: 1;
    }
    to {
      transform: translateY(-1.2em);
    }
  }

  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: 2.75em;
    padding: 0 0.9em;
    border: 1px solid transparent;
    border-radius: var(--_radius);
    background: var(--_box);
    color: var(--_on-box);
    font: inherit;
    font-weight: 700;
    cursor: pointer;
    touch-action: manipulation;
  }
  svg {
    flex: none;
    width: min(1.4em, 90%);
    max-width: 1.4em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .toolbar {
    flex-wrap: wrap;
    justify-content: end;
    margin-inline: -1.1cqi;
    padding: 0.375em 0;
  }
  .toolbar button {
    flex: 1 0 24px;
    min-width: 0;
    max-width: 2.75em;
    padding: 0;
    background: none;
    color: inherit;
  }
  .toolbar .primary {
    flex-grow: 1.01;
    max-width: 11em;
    margin-inline-end: auto;
    container-type: inline-size;
  }
  .toolbar span {
    max-height: 2.3em;
    overflow: hidden;
    text-overflow: ellipsis;
    font-size: clamp(0.75em, 15cqi, 1em);
    line-height: 1.15;
  }
  /* New game has room for its icon and its name, for its name, or only for its icon. */
  @container (3.2em < width < 9em) {
    .primary svg {
      display: none;
    }
  }
  @container (width <= 3.2em) {
    .primary span {
      display: none;
    }
  }
  @media (hover: hover) {
    button:hover {
      border-color: currentColor;
    }
  }
  .frame :is(.primary, [aria-pressed='true']) {
    background: var(--_accent);
    color: var(--_background);
  }
  [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }

  /* Where text wraps depends on the font, so the row's height is fixed and its text shrinks with the widget. */
  .status {
    justify-content: center;
    gap: 1.5cqi;
    height: 3em;
    padding-top: 0.25em;
    line-height: 1.1;
    text-align: center;
  }
  .status > * {
    font-size: clamp(0.625em, 4.4cqi, 0.8em);
    overflow-wrap: anywhere;
  }
  .status button {
    min-height: 44px;
    padding: 0 min(0.9em, 2cqi);
  }
  .status b {
    flex: 0 1 auto;
    padding: 0.15em min(0.6em, 2cqi);
    border: 1px solid;
    border-radius: 1em;
  }
  .frame:focus-within .start,
  .frame:not(:focus-within) .goal {
    display: none;
  }

  @media (prefers-reduced-motion: reduce) {
    .frame {
      --_duration: 0s;
    }
  }
  @media (forced-colors: active) {
    [aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
`;
