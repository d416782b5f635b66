import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import type { Lesson } from '../../ai/lessons.js';
import { ICONS } from '../../commands/icons.js';
import { button, icon, text } from '../../view/button.js';
import { TilePictures } from '../../view/tile-pictures.js';
import { DIRECTIONS } from '../../engine/board.js';
import { BLOCKED, slideCells } from '../../engine/slide.js';
import type { Direction } from '../../engine/types.js';
import type { Variant } from '../../engine/variant.js';
import { SwipeController } from '../../input/swipe.js';
import { Component } from '../ui/component.js';
import { lessonBoard, lessonBoardStyles } from './lesson-board.js';
import { lessonStyles } from './lesson.styles.js';
import { reviewText, sentenceOf } from './words.js';

const SIDES = ['moveBefore', 'movePlayed', 'moveBetter'] as const;
type Side = (typeof SIDES)[number];

const arrow = (direction: Direction): TemplateResult =>
  html`<i class="arrow" .style=${`rotate: ${DIRECTIONS.indexOf(direction) / 4}turn`}
    >${icon(ICONS.arrow)}</i
  >`;

/** One move of a review: why it was poor, its board, and the question which was better. */
export class LessonView extends Component {
  static override styles = [lessonStyles, lessonBoardStyles];

  @property({ attribute: false }) lesson!: Lesson;
  @property({ attribute: false }) variant!: Variant;
  /** Without it, the game can't be played on from here. */
  @property({ attribute: false }) onRetry?: () => void;
  @state() private side: Side = 'moveBefore';
  @state() private isAsking = true;
  @state() private guessed?: Direction;
  readonly #pictures = new TilePictures(() => this.requestUpdate());

  constructor() {
    super();
    new SwipeController(this, {
      area: () => this.querySelector('.lesson-board')!,
      isWide: () => true,
      canMove: () => this.isAsking,
      onSwipe: (direction) => this.guess(direction),
    });
  }

  /** Tells whether the question was still open. */
  guess(direction: Direction): boolean {
    if (!this.isAsking) return false;
    this.guessed = direction;
    if (this.lesson.move.good.includes(direction)) this.#show('moveBetter');
    return true;
  }

  /** The arrows go away with the question, so their focus passes to the answer. */
  protected override update(changed: PropertyValues): void {
    if (
      !this.isAsking &&
      this.querySelector('.arrows')?.contains((this.getRootNode() as ShadowRoot).activeElement)
    )
      this.querySelector<HTMLElement>('.moveBetter')!.focus();
    super.update(changed);
  }

  protected override render(): TemplateResult {
    const { lesson, variant, isAsking, side } = this;
    const texts = this.texts.about(variant.tiles);
    this.#pictures.use(this.config.tileImages, variant.tiles);
    const view = { move: lesson.move, direction: this.#directionOf(side), caption: this.#nameOf(side) };
    return html`<p
        class="reason"
        .textContent=${sentenceOf(lesson, texts, { isAsking, showsBetter: side === 'moveBetter' })}
      ></p>
      <div class=${isAsking ? 'exhibit asking' : 'exhibit'}>
        ${lessonBoard({ ...view, variant, texts, pictures: this.#pictures })}
        <div class="sides">${SIDES.map((name) => this.#sideButton(name))}</div>
      </div>
      <div class="quiz">
        <b role="status" .textContent=${this.#reply()}></b>
        ${isAsking ? this.#arrows() : this.#retryButton()}
      </div>`;
  }

  #show(side: Side): void {
    this.side = side;
    if (side === 'moveBetter') this.isAsking = false;
  }

  #directionOf(side: Side): Direction | undefined {
    const { played, best } = this.lesson.move;
    return { moveBefore: undefined, movePlayed: played, moveBetter: this.isAsking ? undefined : best }[side];
  }

  #nameOf(side: Side): string {
    const direction = this.#directionOf(side);
    const name = reviewText(this.texts, side);
    return direction ? `${name}: ${this.texts.get(direction)}` : name;
  }

  #sideButton(side: Side): TemplateResult {
    const direction = this.#directionOf(side);
    const mark = direction
      ? arrow(direction)
      : side === 'moveBetter'
        ? html`<i class="arrow">?</i>`
        : nothing;
    return button({
      label: this.#nameOf(side),
      content: [text(reviewText(this.texts, side)), mark],
      kind: side,
      pressed: side === this.side,
      onClick: () => this.#show(side),
    });
  }

  #reply(): string {
    const { texts, guessed, isAsking } = this;
    const { board, played, best, good } = this.lesson.move;
    if (!guessed) return isAsking ? reviewText(texts, 'quizAsk') : '';
    const values = { direction: texts.get(guessed) };
    if (good.includes(guessed))
      return reviewText(texts, guessed === best ? 'quizRight' : 'quizAlsoGood', values);
    if (!isAsking) return '';
    if (slideCells(board.flat(), this.variant, DIRECTIONS.indexOf(guessed)) === BLOCKED)
      return texts.get('blocked', values);
    return reviewText(texts, guessed === played ? 'quizPlayed' : 'quizWrong', values);
  }

  #arrows(): TemplateResult {
    const answer = (direction: Direction) =>
      button({
        label: this.texts.get(direction),
        content: arrow(direction),
        kind: 'icon',
        onClick: () => this.guess(direction),
      });
    return html`<div class="arrows" role="group" aria-label=${reviewText(this.texts, 'quizAsk')}>
      ${(['left', 'up', 'down', 'right'] as const).map(answer)}
    </div>`;
  }

  #retryButton(): unknown {
    const { onRetry: onClick } = this;
    return onClick
      ? button({ label: reviewText(this.texts, 'tryFromHere'), kind: 'primary', onClick })
      : nothing;
  }
}
