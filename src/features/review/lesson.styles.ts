import { css } from 'lit';

export const lessonStyles = css`
  .dialog p.reason {
    display: grid;
    align-content: center;
    min-height: 2.6em;
    margin: 0;
    line-height: 1.25;
    white-space: pre-line;
  }
  /* It takes the height that the words leave, so that the question stays in view in any language. */
  .exhibit {
    --_wide: calc(100cqw - 7em);
    --_high: 100cqh;
    container-type: size;
    flex: 1 0 calc(3 * var(--_touch) + 1em);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--_space);
  }
  .sides {
    display: grid;
    flex: 0 0 6.5em;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--_space);
  }
  .dialog .sides button {
    gap: 0.25em;
    padding-inline: 0.3em;
    font-size: var(--_text-small);
  }
  .arrow {
    display: grid;
    flex: none;
    place-content: center;
    font-style: normal;
  }
  .sides .arrow {
    width: 1.5em;
    height: 1.5em;
    border-radius: 50%;
    background: #2e7d3e;
    box-shadow: 0 0 0 1px;
    color: #fff;
  }
  .movePlayed .arrow {
    background: #c62f2f;
  }
  .sides svg {
    width: 1.15em;
  }
  .quiz {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--_space);
    min-height: var(--_touch);
    line-height: 1.1;
  }
  .quiz > b:empty {
    position: absolute;
  }
  .quiz > b {
    flex: 1 1 5em;
    font-size: var(--_text-small);
    text-align: center;
  }
  .quiz .primary {
    flex: 1 1 10em;
  }
  .arrows {
    display: flex;
    gap: calc(var(--_space) / 2);
    direction: ltr;
  }

  @container frame (width < 18em) {
    .exhibit {
      --_wide: 100cqw;
      --_high: calc(100cqh - 3.5em);
      flex-basis: 14em;
      flex-direction: column;
    }
    .sides {
      flex: none;
      grid-template-columns: repeat(3, minmax(0, auto));
    }
    .dialog .sides button {
      flex-direction: column;
      padding-inline: 0.1em;
    }
  }
  @container frame (aspect-ratio >= 1.1) and (width >= 34em) {
    .exhibit {
      grid-area: 1 / 1 / span 6;
    }
  }
`;
