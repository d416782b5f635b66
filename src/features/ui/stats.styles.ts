import { css } from 'lit';

export const statsStyles = css`
  .figures {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--_space);
    margin: var(--_space) 0 0;
  }
  @container frame (width < 26em) {
    .figures {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  .figures > div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding: var(--_space) calc(var(--_space) / 2);
    border-radius: var(--_radius);
    background: var(--_box);
    color: var(--_on-box);
    text-align: center;
  }
  .figures dt {
    font-size: var(--_text-small);
  }
  .figures dd {
    margin: 0;
    font-size: var(--_text-large);
    font-weight: 700;
    line-height: 1.2;
  }
  .dialog .no-stats {
    padding: calc(var(--_space) * 2) 0;
    text-align: center;
  }
  .caption {
    margin-top: calc(var(--_space) * 2);
    font-weight: 700;
    text-align: start;
  }
  h3.caption {
    margin-bottom: 0;
    font-size: 1em;
  }
  .other-rules {
    margin: var(--_space) 0;
    padding-inline-start: 1.25em;
  }

  .chart {
    table-layout: fixed;
  }
  .dialog .chart th {
    width: 4.6em;
    padding: 0;
    padding-inline-end: 0.4em;
  }
  .chart span,
  .chart i {
    display: block;
    min-width: 4px;
    min-height: 1.4em;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) / 2);
    text-align: center;
  }
  .chart div {
    display: flex;
    align-items: center;
    gap: 0.4em;
    white-space: nowrap;
  }

  .kept,
  .finished {
    margin: 0;
    padding: 0;
  }
  :is(.kept, .finished) li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--_space) calc(var(--_space) * 2);
    padding: var(--_space) 0;
  }
  .kept-facts {
    display: grid;
    flex: 99 1 5em;
    grid-template-columns: minmax(0, 1fr);
  }
  .finished .tile-face {
    --_side: 2.75em;
    --_corner: calc(var(--_radius) / 2);
  }
  .finished .kept-facts {
    flex-basis: 7em;
  }
  .finished button {
    padding-inline: 0.5em;
    font-size: var(--_text-small);
  }
  .finished[aria-busy='true'] button {
    cursor: progress;
  }
  .dialog .finished .actions {
    margin: 0;
  }
  .finished .actions,
  :is(.kept, .finished) button {
    flex: 1 1 auto;
  }
  .small-board {
    /* With the padding, the longer side comes to 5.5em. */
    --_between: calc(0.6em / var(--_cells));
    --_cell: calc((5.1em + var(--_between)) / var(--_cells) - var(--_between));
    display: grid;
    flex: none;
    grid-template: repeat(var(--_down), var(--_cell)) / repeat(var(--_across), var(--_cell));
    gap: var(--_between);
    width: fit-content;
    padding: 0.2em;
    border-radius: calc(var(--_radius) / 2);
    background: var(--_board-background);
    direction: ltr;
  }
  .small-board span {
    display: grid;
    place-content: center;
    overflow: hidden;
    border-radius: 12%;
    background: var(--_cell-background);
    font-weight: 700;
    line-height: 1;
  }
`;
