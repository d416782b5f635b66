import { css } from 'lit';

export const reviewStyles = css`
  .review {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    column-gap: var(--_inset);
  }
  @container frame (aspect-ratio >= 1.1) and (width >= 34em) {
    .review {
      grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
    }
  }
  .dialog .review p {
    margin: calc(var(--_space) / 2) 0;
    text-align: center;
  }
  .dialog p.verdict {
    align-self: center;
    padding: calc(var(--_space) * 3) 0;
    font-weight: 700;
    text-align: center;
  }

  .summary {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--_space) calc(var(--_space) * 2.5);
  }
  .accuracy {
    position: relative;
    display: grid;
    place-content: center;
    min-width: 5.75em;
    aspect-ratio: 1;
    padding: 0.7em;
    line-height: 1.1;
    text-align: center;
  }
  .review .accuracy svg {
    position: absolute;
    width: 100%;
    height: 100%;
    color: var(--_accent-text);
    stroke-width: 2;
    stroke-linecap: butt;
    rotate: -90deg;
  }
  .accuracy circle:first-child {
    opacity: 0.18;
  }
  .accuracy b {
    font-size: 1.5em;
  }
  .accuracy span {
    font-size: max(0.7em, 11px);
  }
  .summary dl {
    flex: 1 1 8em;
    max-width: 14em;
    margin: 0;
    font-size: var(--_text-small);
  }
  .summary dl > div,
  .summary dt,
  .stepper b,
  .comparison .label {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .summary dd {
    margin: 0;
    margin-inline-start: auto;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }

  .grade {
    flex: none;
    width: 0.75em;
    height: 0.75em;
    forced-color-adjust: none;
  }
  .grade.good {
    border-radius: 50%;
    background: #3f9550;
  }
  .grade.inaccuracy {
    border: 2px solid #b08800;
    border-radius: 50%;
  }
  .grade.mistake {
    background: #d9730d;
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }
  .grade.blunder {
    background: #e03e3e;
    rotate: 45deg;
    scale: 0.9;
  }

  .course {
    margin-top: var(--_space);
    padding: 0.7em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
  }
  .course > div {
    position: relative;
    height: clamp(2.25em, 100cqh - 34.5em, 7em);
    cursor: pointer;
  }
  @container frame (aspect-ratio >= 1.1) and (width >= 34em) {
    .course > div {
      height: 22cqh;
    }
  }
  .review .course svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    color: var(--_accent-text);
    stroke-width: 1.5;
  }
  .course path {
    vector-effect: non-scaling-stroke;
  }
  .course .area {
    fill: currentColor;
    stroke: none;
    opacity: 0.12;
  }
  .course > div > :is(.grade, .cursor) {
    position: absolute;
    translate: -50% -50%;
  }
  .cursor {
    display: grid;
    padding: 0.22em;
    border: 2px solid;
    border-radius: 50%;
    background: var(--_solid-background);
    color: var(--_color);
  }

  .stepper {
    display: flex;
    align-items: center;
    text-align: center;
  }
  .stepper > div {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .stepper b,
  .comparison .label {
    justify-content: center;
  }
  [dir='rtl'] .stepper svg {
    scale: -1 1;
  }
  .comparison {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: center;
    gap: var(--_space);
    margin-bottom: var(--_space);
  }
  .comparison > div {
    width: calc((100% - 2 * var(--_space)) / 3 - 1px);
  }
  @container frame (width < 17em) {
    .stepper {
      --_touch: 24px;
      margin: var(--_space) 0;
      font-size: var(--_text-small);
    }
    .comparison > div {
      width: calc((100% - var(--_space)) / 2 - 1px);
    }
    .comparison > .moveBefore {
      margin-inline: 20%;
    }
  }
  .comparison .label {
    gap: 0.3em;
    min-height: 1.9em;
    font-size: var(--_text-small);
    font-weight: 700;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .comparison i {
    display: grid;
    flex: none;
    padding: 0.15em;
    border-radius: 50%;
    background: #c62f2f;
    color: #fff;
  }
  .comparison .moveBetter i {
    background: #2e7d3e;
  }
  .review .comparison svg {
    width: 1.1em;
    height: 1.1em;
  }
  .fitted {
    container-type: inline-size;
  }
  /* A small board is 5.5em wide. */
  .fitted .small-board {
    margin-inline: auto;
    font-size: calc(100cqw / 5.5);
  }
`;
