import { css } from 'lit';
import { scoreStyles } from '../../view/scores.styles.js';
import { statusStyles } from '../../view/status.styles.js';

const ownStyles = css`
  .of-puzzle .box {
    min-height: var(--_touch);
  }
  button.box {
    display: block;
    padding-block: 0;
    border: 0;
    font-weight: inherit;
  }
  button.box::before {
    display: none;
  }
  button.box b {
    text-decoration: underline;
    text-decoration-thickness: 1px;
    text-underline-offset: 0.1em;
  }

  /* An ending keeps the number, which leads to the other puzzles. */
  .ended .of-puzzle .stats {
    display: flex;
    flex: 0 0 3.75em;
  }
  .ended .of-puzzle .box {
    height: var(--_touch);
  }
  .ended .of-puzzle .box:not(:first-child) {
    display: none;
  }
  .low.ended .header.of-puzzle {
    padding-inline-end: 0;
  }
  /* On a phone held sideways, it shares the toolbar's row. */
  @container frame (aspect-ratio >= 1.1) and (width >= 33em) and ((height < 20em) or (width < 36em)) {
    .game.ended .header.of-puzzle {
      display: flex;
      grid-row: 2;
      align-self: end;
    }
    .ended .of-puzzle .title {
      display: none;
    }
    .ended .of-puzzle ~ .toolbar {
      margin-inline-start: 4em;
    }
    .game.low.ended .header.of-puzzle {
      grid-row: 9;
    }
  }
  .untouched ~ * .new .primary {
    background: var(--_box);
    color: var(--_on-box);
  }
  .at-stake ~ .toolbar > [part~='hint-button']::before {
    content: '\\2212\\2605';
    position: absolute;
    inset: 0 0 auto auto;
    font-size: 11px;
  }
  /* The first level shows, with no words, that tiles slide. */
  .beckoning ~ * .tiles {
    animation: beckon calc(var(--_duration) * 6) 3;
  }
  @keyframes beckon {
    70% {
      translate: 0;
    }
    85% {
      translate: 2.5%;
    }
  }

  .aim span {
    display: block;
  }
  .aiming b {
    flex: none;
  }
  .status button {
    min-width: min-content;
  }
  /* A button takes the room of what matters less. */
  .with-button .how {
    display: none;
  }
  @container frame (width < 20em) {
    .aiming.with-button b {
      display: none;
    }
  }
  @container frame (height < 28em) {
    .aim .how {
      display: none;
    }
  }
  @container frame (aspect-ratio >= 1.1) and (height < 22em) {
    .of-puzzle .box:not(:first-child) {
      flex-basis: 0;
      min-height: 0;
    }
    .aiming b {
      display: none;
    }
  }

  /* The goal names the par too. */
  @container frame (aspect-ratio >= 1.1) and (height < 22em) and (width < 30em) {
    .of-puzzle .box:nth-child(3) {
      display: none;
    }
  }

  .stars {
    display: flex;
    justify-content: center;
  }
  .stars svg {
    width: 1.1em;
    stroke-width: 1.5;
    fill: #ffc933;
    fill-opacity: 0;
    opacity: 0.45;
  }
  .stars .earned {
    fill-opacity: 1;
    opacity: 1;
  }
  .tally .stars {
    font-size: min(2.2em, 16cqw);
  }
  .against-par {
    display: grid;
    grid-template-columns: auto auto;
    column-gap: 0.5em;
    font-size: var(--_text-small);
  }
  .against-par .number {
    display: none;
  }
  /* Here an ending leaves no room for the header, and so shows the number itself. */
  @container frame (width < 20em) or (0.9 < aspect-ratio < 1.1) or ((aspect-ratio >= 1.1) and (width < 33em)) {
    .against-par .number {
      display: block;
    }
  }
  /* The stars and three buttons need the room. */
  .ending.with-stars .actions > button {
    flex: 1 1 min-content;
  }
  @container frame (width < 20em) or ((aspect-ratio >= 1.1) and (width < 36em)) {
    .ending.with-stars .tile-face {
      display: none;
    }
  }
  .tally .earned {
    animation: star calc(var(--_duration) * 2) calc(var(--_duration) * 2) ease-out backwards;
  }
  .tally .earned:nth-of-type(2) {
    animation-delay: calc(var(--_duration) * 3);
  }
  .tally .earned:nth-of-type(3) {
    animation-delay: calc(var(--_duration) * 4);
  }
  @keyframes star {
    from {
      scale: 0;
    }
    60% {
      scale: 1.3;
    }
  }
  /* The main button says as much. */
  @container frame (width < 15em) or (0.8 < aspect-ratio < 1.1) or ((aspect-ratio >= 1.1) and (width < 33em)) {
    .ending.with-stars .daily ~ p:not(.hidden) {
      display: none;
    }
  }

  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .month h3 {
    margin: 0;
    font-size: 1em;
    text-align: center;
  }
  [dir='rtl'] .month svg {
    scale: -1 1;
  }
  .puzzle-grid {
    display: grid;
    grid-template-columns: repeat(var(--_columns), minmax(0, 1fr));
    align-items: center;
    gap: min(1cqw, 4px);
    text-align: center;
  }
  .puzzle-grid > span {
    font-size: var(--_text-small);
  }
  .dialog .puzzle-grid button:not(.icon) {
    flex-direction: column;
    gap: 0;
    min-width: 0;
    padding: 0;
    overflow-wrap: normal;
  }
  .puzzle-grid .stars {
    font-size: min(0.75em, 2.8cqw);
  }
  .puzzle-grid [aria-current='true'] {
    border: 2px solid var(--_accent-text);
  }
  .archive .figures {
    grid-template-columns: repeat(auto-fit, minmax(max(22%, 4.5em), 1fr));
    margin-top: calc(var(--_space) * 2);
  }
`;

/** Its own come last, so that they win. */
export const puzzleStyles = [scoreStyles, statusStyles, ownStyles];
