import { css } from 'lit';

export const panelStyles = css`
  .dialog {
    position: absolute;
    z-index: 3;
    inset: 0;
    display: flex;
    flex-direction: column;
    border-radius: calc(var(--_radius) * 1.8);
    /* Twice, since a page may make its background see-through. */
    background: linear-gradient(var(--_background), var(--_background)), var(--_paper);
    font-size: clamp(0.85em, 4.5cqi, 1em);
    overflow-wrap: break-word;
  }
  .dialog:focus-visible,
  .dialog-body:focus-visible {
    outline-offset: -3px;
  }
  .dialog-head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 3cqi 3cqi 1cqi;
    padding-inline-start: 5cqi;
  }
  .dialog-head b {
    font-size: 1.4em;
  }
  .dialog-body {
    flex: 1;
    overflow: auto;
    padding: 0.3em 5cqi 4cqi;
    border-radius: inherit;
    line-height: 1.4;
  }
  :is(.dialog, .entry, .replay) button {
    min-height: 44px;
  }
  button.icon {
    flex: none;
    width: 44px;
    padding: 0;
  }
  .dialog p,
  #cell-error {
    margin: 0.5em 0;
  }
  .dialog p:empty,
  #cell-error:empty {
    margin: 0;
  }
  [role='alert'] {
    font-weight: 700;
  }
  .note {
    font-size: 0.82em;
  }

  .setting {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.2em 1em;
    min-height: 44px;
    margin: 0.4em 0;
    font-weight: 700;
  }
  select,
  textarea,
  .field input {
    max-width: 100%;
    min-height: 44px;
    padding: 0.4em 0.6em;
    border: 1px solid;
    border-radius: var(--_radius);
    background: var(--_background);
    color: inherit;
    font: inherit;
    /* Any smaller, and iOS zooms in on the field. */
    font-size: max(1em, 16px);
    font-weight: 400;
  }
  select {
    width: 12.5em;
  }
  input {
    accent-color: var(--_accent);
  }
  [type='checkbox'] {
    width: 24px;
    height: 24px;
  }
  .field {
    display: grid;
    flex: 1 1 6em;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    font-weight: 700;
  }
  textarea {
    resize: none;
  }
  .actions,
  .entry {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em;
    margin-top: 0.5em;
  }
  .entry {
    align-items: end;
    margin-top: 0.9em;
  }

  .dialog table {
    border-spacing: 0 0.25em;
  }
  .dialog th {
    padding-inline-end: 1em;
    text-align: start;
  }
  kbd {
    font: inherit;
  }

  .replay input {
    display: block;
    width: 100%;
    height: 44px;
    margin: 0;
  }
  .replay .actions {
    margin: 0 0 0.4em;
  }
  .replay .actions > :not(.icon) {
    flex: 1 1 auto;
  }
  .replay span {
    font-variant-numeric: tabular-nums;
    text-align: end;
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
  }
  [aria-selected='true'] {
    outline: 3px solid var(--_accent);
    box-shadow: inset 0 0 0 2px var(--_background);
  }
`;
