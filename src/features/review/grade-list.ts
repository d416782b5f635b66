import { css, html, type TemplateResult } from 'lit';
import { accuracyOf, type ReviewedMove } from '../../ai/grades.js';
import type { Lesson } from '../../ai/lessons.js';
import type { Texts } from '../../i18n/texts.js';
import type { Analysis, AnalysisView } from './analysis.js';
import { GRADE_TEXTS, percentOf, reviewText } from './words.js';

const GRADES = Object.keys(GRADE_TEXTS) as ReviewedMove['grade'][];

export const gradeListStyles = css`
  .summary {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--_space) calc(var(--_space) * 4);
  }
  .accuracy {
    display: grid;
    line-height: 1.1;
    text-align: center;
  }
  .accuracy b {
    font-size: 2em;
  }
  .summary dl {
    flex: 1 1 8em;
    max-width: 14em;
    margin: 0;
    font-size: var(--_text-small);
  }
  .summary dl > div,
  .summary dt {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .summary dd {
    margin: 0;
    margin-inline-start: auto;
    font-weight: 700;
  }
  .faults {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(8em, 100%), 1fr));
    gap: var(--_space);
    font-size: var(--_text-small);
  }

  .faults [aria-current='true'] {
    border-color: currentColor;
  }

  .grade {
    display: inline-block;
    flex: none;
    width: 0.75em;
    height: 0.75em;
    border-radius: 50%;
    forced-color-adjust: none;
  }
  .grade.good {
    background: #3f9550;
  }
  .grade.inaccuracy {
    border: 2px solid #b08800;
  }
  .grade.mistake {
    border-radius: 0;
    background: #d9730d;
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }
  .grade.blunder {
    border-radius: 0;
    background: #e03e3e;
    rotate: 45deg;
  }
`;

/** Each grade has a shape of its own, as well as a colour. */
export const gradeMark = (grade: ReviewedMove['grade']): TemplateResult =>
  html`<i class="grade ${grade}"></i>`;

/** Rounded down, so that a game with a loss never shows as perfect. */
export const accuracyText = ({ graded }: Analysis, texts: Texts): string =>
  percentOf(Math.floor(accuracyOf(graded)) / 100, texts);

/** The accuracy, the number of moves of each grade, and a way to every move that is not good. */
export function gradeList({ analysis, shown, texts, onPick }: AnalysisView): TemplateResult {
  const count = (grade: ReviewedMove['grade']) =>
    html`<div>
      <dt>${gradeMark(grade)}<span .textContent=${reviewText(texts, GRADE_TEXTS[grade])}></span></dt>
      <dd .textContent=${texts.number(analysis.graded.filter((move) => move.grade === grade).length)}></dd>
    </div>`;
  const button = (fault: Lesson) => {
    const { grade, moves } = fault.move;
    const name = reviewText(texts, 'moveNumber', { move: moves + 1 });
    return html`<button
      type="button"
      part="button"
      aria-current=${fault.move === shown}
      aria-label="${name}: ${reviewText(texts, GRADE_TEXTS[grade])}"
      @click=${() => onPick(fault)}
    >
      ${gradeMark(grade)}<span .textContent=${name}></span>
    </button>`;
  };
  return html`<div class="summary">
      <div class="accuracy">
        <b .textContent=${accuracyText(analysis, texts)}></b>
        <span class="note" .textContent=${reviewText(texts, 'accuracy')}></span>
      </div>
      <dl>${GRADES.map(count)}</dl>
    </div>
    <p class="note" .textContent=${reviewText(texts, 'accuracyNote')}></p>
    <div class="faults">${analysis.faults.map(button)}</div>`;
}
