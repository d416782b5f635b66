import { css } from 'lit';

export const reviewStyles = css`
  game-2048-review-panel .dialog {
    --_side: max(var(--_inset), 50cqw - 28em);
  }
  .review {
    display: flex;
    flex-direction: column;
    gap: var(--_space) var(--_inset);
    min-height: 100%;
    text-align: center;
  }
  .dialog .review > p {
    margin: 0;
  }
  .dialog p.verdict {
    padding: calc(var(--_space) * 3) 0;
    font-weight: 700;
    text-align: center;
  }
  .review progress {
    width: 100%;
    accent-color: var(--_accent);
  }
  .dialog-head .other-view {
    flex: none;
    margin-inline-start: auto;
    font-size: var(--_text-small);
  }

  .stepper {
    display: flex;
    align-items: center;
  }
  .stepper > div {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .stepper .grade {
    margin-inline-end: 0.5em;
  }
  [dir='rtl'] .stepper svg {
    scale: -1 1;
  }
  @container frame (width < 18em) {
    .review {
      --_touch: 32px;
    }
    .other-view span {
      display: none;
    }
  }
  /* Where not all fits, the lesson comes first. */
  @container frame (height < 27em) and (width < 34em) {
    .teaching .course {
      order: 1;
    }
  }
  @container frame (width >= 18em) {
    .other-view svg {
      display: none;
    }
  }
  @container frame (aspect-ratio >= 1.1) and (width >= 34em) {
    .review.teaching {
      --_plot: 13cqh;
      display: grid;
      grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
    }
    .teaching .course {
      align-self: end;
    }
  }
`;
