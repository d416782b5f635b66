import { css } from 'lit';

export const statsStyles = css`
  .figures {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.4em;
    margin: 0.4em 0 0;
  }
  @container (width < 380px) {
    .figures {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  .figures > div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding: 0.6em 0.3em;
    border-radius: var(--_radius);
    background: var(--_box);
    color: var(--_on-box);
    text-align: center;
  }
  .figures dt {
    font-size: 0.82em;
  }
  .figures dd {
    margin: 0;
    font-size: 1.6em;
    font-weight: 700;
    line-height: 1.2;
  }
  .dialog .no-stats {
    margin-top: 1em;
    padding: 1.2em 1em;
    border: 1px dashed;
    border-radius: var(--_radius);
    text-align: center;
  }
  .caption {
    margin: 1.1em 0 0.2em;
    font-weight: 700;
    text-align: start;
  }
  b.caption {
    display: block;
  }

  .chart {
    width: 100%;
    table-layout: fixed;
    /* On a page with no doctype, a table inherits neither. */
    color: inherit;
    font: inherit;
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
    border: 1px solid var(--_board-background);
    border-radius: calc(var(--_radius) / 2);
    text-align: center;
  }
  .chart div {
    display: flex;
    align-items: center;
    gap: 0.4em;
    white-space: nowrap;
  }

  .kept {
    margin: 0;
    padding: 0;
  }
  .kept li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em 0.8em;
    padding: 0.4em 0;
  }
  .kept-facts {
    display: grid;
    flex: 99 1 5em;
    grid-template-columns: minmax(0, 1fr);
  }
  .kept button {
    flex: 1 1 auto;
  }
  .small-board {
    display: grid;
    flex: none;
    grid-template: repeat(var(--_cells), minmax(0, 1fr)) / repeat(var(--_cells), minmax(0, 1fr));
    gap: calc(0.6em / var(--_cells));
    width: 5.5em;
    height: 5.5em;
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
