import { css } from 'lit';

// The replay bar and the cell editor, which stand under or beside the board.
export const barStyles = css`
  .over-board {
    z-index: 2;
    pointer-events: none;
  }
  /* A replay or an edit can do without the title. */
  @container frame (aspect-ratio >= 1.1) and (height < 28em) {
    .game.docked:not(.ended) .title {
      display: none;
    }
  }

  @container frame (width < 15em) {
    .game.docked :is(.header, .status.idle) {
      display: none;
    }
  }

  .replay {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--_space);
  }
  .replay .fill > button {
    flex-basis: 5em;
    padding-inline: var(--_space);
    font-size: var(--_text-small);
  }
  .editor .field {
    flex-basis: 5.5em;
  }
  /* Under the board, it is the board that gives way. */
  @container frame (aspect-ratio < 1.1) {
    .dock:is(.replay, .editor) {
      max-height: none;
      overflow: visible;
    }
  }
  @container frame (width < 15em) or (height < 22em) {
    .replay,
    .editor {
      --_touch: 32px;
    }
  }
  .transport {
    justify-content: center;
    gap: 0;
  }
  .track {
    display: grid;
    flex: 1 1 7em;
    grid-template-columns: minmax(0, 1fr);
    padding: 0 var(--_space);
  }
  .track input {
    grid-area: 1 / 1;
    width: 100%;
    height: var(--_touch);
    margin: 0;
  }
  /* The longest label lies unseen under the current one, so that scrubbing moves nothing. */
  .track span,
  .track::after {
    grid-area: 1 / 1;
    margin-top: calc(var(--_touch) / 2 + 8px);
    pointer-events: none;
    font-size: var(--_text-small);
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .track::after {
    content: attr(data-longest);
    visibility: hidden;
  }

  .picker {
    height: 100%;
    display: grid;
    gap: var(--_gap);
    padding: var(--_gap);
    direction: ltr;
  }
  .picker > * {
    display: flex;
    gap: var(--_gap);
  }
  [role='gridcell'] {
    flex: 1;
    border-radius: var(--_corner);
    scroll-margin: var(--_space);
  }
  [aria-selected='true'] {
    outline: 3px solid var(--_accent-text);
    box-shadow: inset 0 0 0 2px var(--_background);
  }
  #cell-error,
  #cell-warning {
    font-size: var(--_text-small);
  }
  @container frame (aspect-ratio >= 1.1) and (height < 20em) {
    #cell-warning {
      margin: 0;
      font-size: 11px;
      line-height: 1.1;
    }
  }
`;
