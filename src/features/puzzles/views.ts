import { html } from 'lit';
import type { PuzzleViews } from '../../commands/open-puzzle.js';
import type { Texts } from '../../i18n/texts.js';
import { commandsAfter, endingOf } from './ending.js';
import { linkTo } from './link.js';
import type { Shown } from './shown.js';
import { goalOf, kindOf, numberOf, puzzleText, PuzzleTexts } from './texts.js';

/** It names no move. Before the puzzle is solved, it is a challenge. */
function summaryOf(shown: Shown, texts: Texts): string {
  const { best, par } = shown;
  const heading = `${texts.title} \xb7 ${kindOf(shown, texts)} ${numberOf(shown)}`;
  if (!best.stars) return `${heading}\n${puzzleText(texts, 'tryForPar', { count: par })}`;
  const stars = '\u2605'.repeat(best.stars).padEnd(3, '\u2606');
  return `${heading}\n${stars} ${puzzleText(texts, 'puzzleTally', { moves: best.moves, par })}`;
}

export function viewsOf(shown: Shown): PuzzleViews {
  const { series, services, par } = shown;
  let reworded: PuzzleTexts | undefined;
  return {
    header: html`<game-2048-puzzle-header .shown=${shown}></game-2048-puzzle-header>`,
    archive: html`<game-2048-puzzle-archive .shown=${shown}></game-2048-puzzle-archive>`,
    status: (notice) =>
      html`<game-2048-puzzle-status .shown=${shown} .notice=${notice}></game-2048-puzzle-status>`,
    // The same object for as long as the texts are, so that components need not draw again.
    reword: (texts) =>
      (reworded = reworded?.sources === texts.sources ? reworded : new PuzzleTexts(texts, series.isDaily)),
    proposal: (game) => commandsAfter(shown, game)[0],
    outcome: (game, texts) => endingOf(shown, game, texts),
    tally: ({ moves }, texts) =>
      moves
        ? puzzleText(texts, 'puzzleTally', { moves, par })
        : `${kindOf(shown, texts)} ${numberOf(shown)}. ${goalOf(shown, texts)}`,
    post: (texts) => ({ summary: summaryOf(shown, texts), url: linkTo(shown.id, shown.location) }),
    help: (texts) => [
      `${goalOf(shown, texts)} ${puzzleText(texts, 'helpPar')}`,
      ...(services.config().controls.includes('hint') ? [puzzleText(texts, 'starsAfterHint')] : []),
      ...(series.isDaily ? [puzzleText(texts, 'helpWeek')] : []),
    ],
  };
}
