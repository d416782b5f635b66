import { html, type TemplateResult } from 'lit';
import { button, text } from '../../view/button.js';
import { box, boxStyle, header } from '../../view/scores.js';
import { useStyles, type View } from '../../view/view.js';
import { puzzleStyles } from './puzzles.styles.js';
import { isStarAtStake, type Shown } from './shown.js';
import { kindOf, numberOf, puzzleText } from './texts.js';

/** It leads to the other puzzles, which would else be hidden in the menu. */
function numberBox({ config, texts, actions }: View, shown: Shown): TemplateResult {
  const [kind, number] = [kindOf(shown, texts), numberOf(shown)];
  if (!config.controls.includes('stats')) return box(kind, number);
  return button({
    label: `${kind} ${number}`,
    title: texts.get('stats'),
    content: html`${text(`${kind} `)}<b .textContent=${number}></b>`,
    kind: 'box',
    style: boxStyle(kind),
    onClick(event) {
      actions.focusAfterClick(event);
      actions.run('stats');
    },
  });
}

/** The title, the puzzle's number, and the moves against par. Its classes also style the toolbar and the board. */
export function puzzleHeader(view: View, shown: Shown): TemplateResult {
  const { game, texts } = view;
  const isFirstLevel = shown.series.collection.kind === 'levels' && shown.id === '1';
  const classes = [
    'of-puzzle',
    isStarAtStake(shown) && 'at-stake',
    !game.moves && 'untouched',
    !game.moves && isFirstLevel && 'beckoning',
  ];
  const boxes = [
    numberBox(view, shown),
    box(texts.get('moves'), texts.number(game.moves), 'moves'),
    box(puzzleText(texts, 'par'), texts.number(shown.par)),
  ];
  useStyles(view, ...puzzleStyles);
  return header(view, boxes, classes.filter(Boolean).join(' '));
}
