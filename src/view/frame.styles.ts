import { css } from 'lit';

// The widget's outer box. Nothing in it depends on the font or on what is shown, so a page can reserve its place
// before the script has run: placeholder.css relies on that.
// Private custom properties start with `--_`, since a page's ::part rules and slotted content inherit them.
export const frameStyles = css`
  :host {
    display: block;
    width: 100%;
    max-width: 480px;
    /* Not auto, which a flex or grid parent would stretch. */
    height: fit-content;
  }
  /* In a short window the scores stand beside the board, and need the width. */
  @media (max-height: 500px) {
    :host {
      max-width: 720px;
    }
  }
  :host([hidden]) {
    display: none !important;
  }
  :host,
  * {
    box-sizing: border-box;
  }

  /* Shuts out what the page's text styles would pass down, and takes the height that the page gives the element. */
  .reset {
    all: initial;
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    min-height: inherit;
    max-height: inherit;
  }
  .reset > * {
    grid-area: 1 / 1;
    /* The reader's own size, but as a length: left as a keyword, it would shrink for "monospace". */
    font-size: max(1em, 1px);
  }
  /* Asks for the default size: a square and the rows around it, but no more than the window. */
  .sizer {
    max-height: inherit;
    overflow: hidden;
    font: initial;
    touch-action: none;
  }
  .sizer::before {
    content: '';
    display: block;
    width: 480px;
    padding-top: min(100% + var(--_above) + var(--_below), max(100svh, 200px));
  }

  .frame {
    --_duration: calc(var(--game-2048-duration, 200ms) * var(--_speed));
    position: relative;
    isolation: isolate;
    border-radius: calc(var(--_radius) * 1.8);
    background: var(--_background);
    color: var(--_color);
    font-family: var(--game-2048-font, system-ui, sans-serif);
    line-height: 1.25;
    -webkit-tap-highlight-color: transparent;
    -webkit-text-size-adjust: none;
    text-size-adjust: none;
  }
  /* Out of the flow: to measure a container, a grid would restyle all of it for a height of 0, and then again. */
  .inside {
    position: absolute;
    inset: 0;
    padding: inherit;
    container: frame / size;
  }
  .starting {
    opacity: var(--_2048-starting, 1);
  }
  .frame.bare {
    background: none;
  }
  :host(:fullscreen) .frame {
    border-radius: 0;
    background: var(--_solid-background);
  }
  @media (prefers-reduced-motion: reduce) {
    .frame {
      --_duration: 0s;
    }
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
`;
