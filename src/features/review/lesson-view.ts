import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import type { Lesson } from '../../ai/lessons.js';
import type { Line } from '../../ai/play-out.js';
import type { Answer } from '../../ai/review-loop.js';
import { DIRECTIONS } from '../../engine/board.js';
import type { Direction } from '../../engine/types.js';
import { SwipeController } from '../../input/swipe.js';
import { button, icon, text } from '../../view/button.js';
import { Component } from '../ui/component.js';
import { panelText } from '../ui/panel.js';
import { arrow, beforeAndAfter, lessonBoard, type Look } from './lesson-board.js';
import { bothSidesOf, clueOf, HABITS, reviewText } from './words.js';

export const PREVIOUS_ICON = 'M15 5l-7 7 7 7';
export const NEXT_ICON = 'M9 5l7 7-7 7';

const SIDES = ['worse', 'better'] as const;

/** One move of a review. It asks which move was better, and then shows any answer beside the move to compare it with. */
export class LessonView extends Component {
  @property({ attribute: false }) lesson!: Lesson;
  @property({ attribute: false }) look!: Look;
  /** Without it, the game can't be played on from here. */
  @property({ attribute: false }) onRetry?: () => void;
  @state() private guessed?: Direction;
  /** The question is open until there is one. */
  @state() private answer?: Answer;
  /** How many moves the boards have made. */
  @state() private step = 1;

  constructor() {
    super();
    new SwipeController(this, {
      area: () => this.querySelector('.exhibit')!,
      isWide: () => true,
      canMove: () => !this.answer,
      onSwipe: (direction) => this.guess(direction),
    });
  }

  /** Tells whether the question was still open. */
  guess(direction: Direction): boolean {
    if (this.answer) return false;
    this.#show(direction);
    return true;
  }

  /** The button that gives the answer goes away with the question, so its focus passes to the better move. */
  protected override update(changed: PropertyValues): void {
    const { activeElement } = this.getRootNode() as ShadowRoot;
    const losesFocus = this.answer && activeElement?.matches('.give-up');
    super.update(changed);
    if (losesFocus) this.querySelector<HTMLElement>('.arrows [aria-pressed=true]')!.focus();
  }

  protected override render(): TemplateResult {
    const { lesson, look, answer } = this;
    const { move, times } = lesson;
    const { texts } = look;
    const sentence = (words: string, at: number) =>
      words && html`<p>${answer && arrow(answer[SIDES[at]], SIDES[at])}${text(words)}</p>`;
    const habit = times && reviewText(texts, HABITS[move.finding!.reason][0], { count: times });
    return html`<div class=${answer ? 'exhibit' : 'exhibit asking'}>
        ${answer ? this.#boards(answer) : beforeAndAfter(move, look)}
      </div>
      ${answer?.lines && this.#stepper(answer.lines)}
      <div class="reason" role="status">
        <b .textContent=${this.#reply()}></b>
        ${(answer ? bothSidesOf(move, answer, texts) : [clueOf(move, texts)]).map(sentence)}
        ${habit && answer?.worse === move.played ? text(habit, 'note') : nothing}
      </div>
      <div class="quiz">${this.#arrows()}${answer ? this.#retryButton() : this.#answerButton()}</div>`;
  }

  #show(guessed?: Direction): void {
    const { answers, best } = this.lesson.move;
    this.guessed = guessed;
    this.answer = answers[guessed ?? best] ?? this.answer;
    this.step = 1;
  }

  #boards(answer: Answer): TemplateResult[] {
    const { board, played } = this.lesson.move;
    const { texts } = this.look;
    const { finding, risk } = answer;
    const marks = finding
      ? [finding.how === 'beside' ? finding.apart : finding.tiles, finding.tiles]
      : [risk?.tiles, risk?.match?.tiles];
    return SIDES.map((side, at) => {
      const direction = answer[side];
      // The move itself shows without its new tile, which is luck.
      const moves = this.step === 1 ? [{ move: DIRECTIONS.indexOf(direction) }] : answer.lines![at];
      const name = at ? 'moveBetter' : direction === played ? 'movePlayed' : 'quizAnswer';
      const caption = `${reviewText(texts, name)}: ${texts.get(direction)}`;
      return lessonBoard(
        { board, moves: moves.slice(0, this.step), marked: marks[at], caption, side },
        this.look,
      );
    });
  }

  #stepper(lines: Line[]): TemplateResult {
    const { texts, step } = this;
    const total = Math.max(...lines.map(({ length }) => length));
    const stepButton = (key: 'stepBack' | 'stepForward', path: string, to: number) => {
      const disabled = to < 0 || to > total;
      const onClick = () => disabled || (this.step = to);
      return button({ label: panelText(texts, key), content: icon(path), kind: 'icon', disabled, onClick });
    };
    const label = step ? 'lineStep' : 'moveBefore';
    return html`<div class="stepper steps">
      ${stepButton('stepBack', PREVIOUS_ICON, step - 1)}
      <div class="note" role="status" .textContent=${reviewText(texts, label, { move: step, total })}></div>
      ${stepButton('stepForward', NEXT_ICON, step + 1)}
    </div>`;
  }

  #reply(): string {
    const { texts, guessed, answer } = this;
    const { played, best, loss } = this.lesson.move;
    if (!guessed) return answer ? '' : reviewText(texts, 'quizAsk');
    const values = { direction: texts.get(guessed), played: texts.get(played), best: texts.get(best) };
    if (answer?.played !== guessed) return texts.get('blocked', values);
    if (answer.grade === 'good')
      return reviewText(texts, guessed === best ? 'quizRight' : 'quizAlsoGood', values);
    const key = guessed === played ? 'quizPlayed' : answer.loss < loss ? 'quizCloser' : 'quizWrong';
    return reviewText(texts, key, values);
  }

  #arrows(): TemplateResult {
    const choice = (direction: Direction) =>
      button({
        label: this.texts.get(direction),
        content: arrow(direction),
        kind: 'icon',
        pressed: direction === this.answer?.played,
        onClick: () => this.#show(direction),
      });
    return html`<div class="arrows" role="group" aria-label=${reviewText(this.texts, 'quizAsk')}>
      ${(['left', 'up', 'down', 'right'] as const).map(choice)}
    </div>`;
  }

  /** In a template of its own, so that a second press doesn't land on the same element as "Try again from here". */
  #answerButton(): TemplateResult {
    return html`${button({ label: reviewText(this.texts, 'quizShow'), kind: 'give-up', onClick: () => this.#show() })}`;
  }

  #retryButton(): unknown {
    const { onRetry: onClick } = this;
    return onClick && button({ label: reviewText(this.texts, 'tryFromHere'), kind: 'primary', onClick });
  }
}
