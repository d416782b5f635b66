import { css } from '../platform/styles.js';

export const boardStyles = css`
  .stage {
    --gap: var(--game-2048-gap, calc(12cqi / (var(--size) + 1)));
    --corner: var(--game-2048-radius, calc(10cqi / var(--size)));
    /* The side of a cell. */
    --side: calc((100cqi - var(--gap)) / var(--size) - var(--gap));
    position: relative;
  }
  .board,
  .cells {
    display: grid;
    grid-template: repeat(var(--size), 1fr) / repeat(var(--size), 1fr);
    gap: var(--gap);
    height: 100cqi;
    padding: var(--gap);
    direction: ltr;
  }
  .board {
    position: relative;
    contain: size layout style;
    border-radius: calc(var(--corner) * 1.6);
    background: var(--game-2048-board-background, var(--_board));
    user-select: none;
  }
  .board.playing {
    touch-action: pinch-zoom;
  }
  [part='cell'] {
    border-radius: var(--corner);
    background: var(--game-2048-cell-background, var(--_cell));
  }

  /* A place is a cell with half a gap all round, so that moving it by 100% moves it by one cell. */
  .tiles {
    position: absolute;
    inset: calc(var(--gap) / 2);
    transition: transform var(--duration);
    pointer-events: none;
  }
  .tiles > * {
    position: absolute;
    z-index: 1;
    width: calc(100% / var(--size));
    height: calc(100% / var(--size));
    padding: calc(var(--gap) / 2);
    contain: size layout style;
    transition: transform var(--duration) cubic-bezier(0.2, 0.9, 0.25, 1);
  }
  .tiles > .still {
    transition: none;
  }
  .tiles > .swallowed {
    z-index: 0;
  }
  [part~='tile'] {
    display: grid;
    place-content: center;
    height: 100%;
    overflow: hidden;
    border-radius: var(--corner);
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .appear {
    animation: appear var(--duration) ease-out;
  }
  .pop {
    animation: pop var(--duration) ease-out;
  }
  @keyframes appear {
    0%,
    25% {
      transform: scale(0);
    }
  }
  @keyframes pop {
    25% {
      transform: none;
    }
    55% {
      transform: scale(1.14);
    }
  }

  .over-board {
    position: absolute;
    z-index: 2;
    inset: 0 0 auto;
    height: 100cqi;
    pointer-events: none;
  }
  .overlay {
    display: grid;
    place-items: center;
    padding: 3cqi;
  }
  [part='message'] {
    max-width: 100%;
    max-height: 94cqi;
    overflow: auto;
    padding: 5cqi 7cqi;
    border: 1px solid transparent;
    border-radius: calc(var(--radius) * 1.6);
    background: var(--paper);
    box-shadow: 0 1cqi 8cqi #0006;
    font-size: clamp(0.75em, 4.5cqi, 1em);
    text-align: center;
    pointer-events: auto;
    animation: appear var(--duration) var(--duration) ease-out backwards;
  }
  [part='message'] b {
    font-size: 9cqi;
    font-weight: 700;
  }
  [part='message'] p {
    margin: 0.4em 0 0.8em;
  }

  @media (forced-colors: active) {
    .board,
    [part~='tile'] {
      border: 2px solid;
    }
    [part='cell'] {
      border: 1px dotted GrayText;
    }
  }
`;
