import { css } from 'lit';

export const toolbarStyles = css`
  .toolbar {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 2px;
    padding-block: min(0.5em, var(--_space) * 1.5) min(0.75em, var(--_space) * 2);
  }
  .toolbar small {
    position: absolute;
    inset-block-start: 0;
    inset-inline-end: 0.15em;
    font-size: 0.75em;
  }
  /* It takes the room that the other buttons leave, and shows as much as fits there. */
  .new {
    flex: 1 1 var(--_touch);
    display: flex;
    container: new / inline-size;
  }
  .new button {
    max-width: 100%;
  }
  .new span {
    font-size: min(1em, (100cqw - 1.5em) / var(--_label-width));
    white-space: nowrap;
  }
  @container new (width < 12.5em) {
    .new button {
      padding-inline: 0.65em;
    }
  }
  @container new (6.5em <= width < 12.5em) {
    .new svg {
      display: none;
    }
  }
  @container new (width < 6.5em) {
    .new span {
      display: none;
    }
    .new button {
      padding: 0;
    }
  }

  /* It covers the frame, to catch a click beside the menu. */
  .menu-layer {
    position: absolute;
    z-index: 4;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: end;
    padding: var(--_edge);
  }
  .menu-layer[hidden] {
    display: none;
  }
  /* Holds the menu under its button, for as long as there is room. */
  .menu-layer::before {
    content: '';
    flex: 0 1000 calc(var(--_menu-top) - var(--_edge) + 4px);
  }
  .menu {
    display: grid;
    min-width: min(13em, 100%);
    max-width: 100%;
    padding: var(--_space);
    overflow: auto;
    overscroll-behavior: contain;
    border: 1px solid #888a;
    border-radius: calc(var(--_radius) * 1.4);
    background: var(--_solid-background);
    box-shadow: 0 0.5em 1.5em #0004;
  }
  .menu button {
    justify-content: start;
    gap: 0.7em;
    padding-inline: 0.6em;
    font-weight: 400;
    text-align: start;
    outline-offset: -3px;
  }

  @container frame (aspect-ratio >= 1.1) {
    .toolbar {
      flex-wrap: wrap;
      justify-content: space-around;
      padding-block: var(--_space) 0;
    }
    .new {
      flex-basis: 100%;
    }
    .new button {
      flex: 1;
    }
  }
  @container frame (aspect-ratio >= 1.1) and (width < 30em) {
    /* Where four don't fit in a row they stand two and two, so that none is left alone. */
    .toolbar > :is(.new, button.icon) {
      flex: 0 0 clamp(var(--_touch), (var(--_touch) * 4 + 6px - 100%) * 999, 50% - 1px);
    }
  }
`;
