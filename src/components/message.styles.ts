import { css } from 'lit';

export const messageStyles = css`
  [part='message'] {
    padding: calc(var(--_space) * 1.5);
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 1.4);
    background: var(--_solid-background);
    font-size: clamp(0.75em, 4.4cqmin, 1em);
    text-align: center;
    overflow-wrap: break-word;
    animation: arrive var(--_duration) var(--_duration) ease-out backwards;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 0.75em;
    }
  }
  [part='message'] b {
    font-size: var(--_text-large);
  }
  [part='message'] p {
    margin: 0.2em 0 0;
    font-size: max(var(--_text-small), 11px);
  }
  [part='message'] .actions {
    justify-content: center;
    margin-top: var(--_space);
  }
  /* Three buttons share one row on a phone. */
  @container frame (width < 24em) {
    [part='message'] button {
      padding-inline: var(--_space);
    }
  }

  /* A win that waits for an answer lies over the board. The end of a game leaves the board in view. */
  .over-board [part='message'] {
    position: relative;
    max-width: 94cqmin;
    max-height: 94cqmin;
    padding: 5cqmin 7cqmin;
    overflow: auto;
    box-shadow: 0 1cqmin 8cqmin #0006;
    pointer-events: auto;
  }
  .over-board b {
    font-size: max(9cqmin, 1.2em);
  }
`;
