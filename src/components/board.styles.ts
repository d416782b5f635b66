import { css } from 'lit';

export const boardStyles = css`
  .stage {
    --_gap: var(--game-2048-gap, calc(12cqi / (var(--_size) + 1)));
    --_corner: var(--game-2048-radius, calc(10cqi / var(--_size)));
    /* The side of a cell. */
    --_side: calc((100cqi - var(--_gap)) / var(--_size) - var(--_gap));
    position: relative;
  }
  .board {
    gap: var(--_gap);
    height: 100cqi;
    padding: var(--_gap);
    direction: ltr;
    position: relative;
    contain: size layout;
    border-radius: calc(var(--_corner) * 1.6);
    background: var(--_board-background);
    user-select: none;
  }
  .playing {
    touch-action: pinch-zoom;
  }
  /* A layer of their own, which the browser neither lays out nor paints again when tiles move. */
  .cells {
    position: relative;
    display: grid;
    grid-template: repeat(var(--_size), 1fr) / repeat(var(--_size), 1fr);
    gap: inherit;
    height: 100%;
  }
  [part='cell'] {
    border-radius: var(--_corner);
    background: var(--_cell-background);
  }

  /* A place is a cell with half a gap all round, so that moving it by 100% moves it by one cell. The layer
     is the first cell's place. It never moves: its transition is there for the script to read. */
  .tiles {
    position: absolute;
    inset: calc(var(--_gap) / 2);
    width: calc((100% - var(--_gap)) / var(--_size));
    height: calc((100% - var(--_gap)) / var(--_size));
    contain: size layout;
    transition: transform var(--_duration);
    pointer-events: none;
  }
  .tiles > * {
    position: absolute;
    z-index: 1;
    inset: 0;
    padding: calc(var(--_gap) / 2);
    contain: size layout;
    transition: transform cubic-bezier(0.2, 0.9, 0.25, 1);
    transition-duration: var(--_duration);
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
    border-radius: var(--_corner);
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .appear {
    animation: appear var(--_duration) ease-out;
  }
  .pop {
    animation: pop var(--_duration) ease-out;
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
  /* An arrow at the wall that the AI would move to. */
  .hint::before,
  .hint::after {
    content: '';
    position: absolute;
    top: 0;
    left: 41%;
    width: 18%;
    height: 11%;
    forced-color-adjust: none;
  }
  .hint::before {
    border-radius: 0 0 9cqi 9cqi;
    background: var(--_accent);
    box-shadow: 0 0 0 2px var(--_background);
  }
  .hint::after {
    background: var(--_background);
    clip-path: polygon(50% 10%, 72% 48%, 57% 48%, 57% 80%, 43% 80%, 43% 48%, 28% 48%);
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
    border-radius: calc(var(--_radius) * 1.6);
    background: var(--_background);
    box-shadow: 0 1cqi 8cqi #0006;
    font-size: clamp(0.75em, 4.5cqi, 1em);
    text-align: center;
    pointer-events: auto;
    animation: appear var(--_duration) var(--_duration) ease-out backwards;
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
