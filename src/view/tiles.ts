import type { Texts } from '../i18n/texts.js';
import type { Snapshot, Trace } from '../session/snapshot.js';
import { fitOf } from './fit.js';
import type { Pace } from './pace.js';
import { tileStyle } from './tile-style.js';
import { TilePictures } from './tile-pictures.js';

/** A place on the board, which slides, around the painted box of one value. */
interface TileView {
  place: HTMLElement;
  box?: HTMLElement;
  value?: number;
  label?: string;
}

/**
 * Draws the tiles by hand, since a template can't say which element slides where.
 * A move touches only the tiles that it changed, and every update ends with the tiles equal to the cells.
 */
export class TileLayer {
  readonly element = document.createElement('div');
  readonly #pictures = new TilePictures((value) => this.#showPictureOf(value));
  #views: (TileView | undefined)[] = [];
  /** The elements whose animations are running. */
  #moving: HTMLElement[] = [];
  /** Tiles that have merged into others, and are only finishing their slide. */
  #swallowed: HTMLElement[] = [];
  #shownTurn?: number;
  #columns = 0;
  #look = '';
  #animates = false;

  constructor() {
    Object.assign(this.element, { className: 'tiles', translate: false });
    this.element.setAttribute('aria-hidden', 'true');
    this.element.addEventListener('animationend', () => this.#sweep());
  }

  show(
    { board, variant: { grid, tiles }, turn, status }: Snapshot,
    pace: Pace,
    texts: Texts,
    pictureUrls: string[],
  ): void {
    this.#columns = grid.columns;
    if (this.#pictures.use(pictureUrls, tiles)) this.#look = '';
    this.#startAfreshFor(JSON.stringify([grid.rows, grid.columns, texts.sources.tileLabels]));
    if (turn.number === this.#shownTurn) return;
    this.#animates = pace === 'animated' && this.#shownTurn !== undefined;
    // Animations that ended at different times would each wake the page for several frames.
    for (const element of this.#moving) element.className = 'still';
    this.#sweep();
    // After several moves in one go, the last one's trace starts from a board that was never shown.
    if (turn.trace && turn.number - 1 === this.#shownTurn) this.#slide(turn.trace);
    board.flat().forEach((value, cell) => (value > 0 ? this.#paint(cell, value, texts) : this.#empty(cell)));
    // So that a picture is there by the time that two tiles merge into it.
    if (status !== 'over')
      for (const value of board.flat()) if (value > 0) this.#pictures.request(tiles.after(value));
    this.#shownTurn = turn.number;
  }

  #startAfreshFor(look: string): void {
    if (look === this.#look) return;
    this.#look = look;
    this.element.replaceChildren();
    this.#views = [];
    this.#shownTurn = undefined;
  }

  #animate(element: HTMLElement, kind: '' | 'swallowed' | 'pop' | 'appear'): void {
    element.className = this.#animates ? kind : 'still';
    if (this.#animates) this.#moving.push(element);
  }

  #sweep(): void {
    for (const place of this.#swallowed) place.remove();
    this.#swallowed = [];
    this.#moving = [];
  }

  #moveTo(place: HTMLElement, cell: number): void {
    const row = Math.floor(cell / this.#columns);
    const column = cell % this.#columns;
    place.style.transform = `translate(${column * 100}%, ${row * 100}%)`;
  }

  #slide(trace: Trace): void {
    const before = this.#views;
    this.#views = [];
    for (const [from, to, merged] of trace) {
      const view = before[from]!;
      if (from !== to) {
        this.#moveTo(view.place, to);
        this.#animate(view.place, merged ? 'swallowed' : '');
      }
      if (merged) this.#swallowed.push(view.place);
      else this.#views[to] = view;
    }
    if (!this.#moving.length) this.#sweep();
  }

  #empty(cell: number): void {
    this.#views[cell]?.place.remove();
    this.#views[cell] = undefined;
  }

  #paint(cell: number, value: number, texts: Texts): void {
    const view = this.#views[cell] ?? this.#addPlace(cell);
    if (view.value === value) return;
    // Made afresh each time: WebKit loses the background of a copied element.
    const box = document.createElement('div');
    const label = texts.tile(value);
    box.setAttribute('part', `tile tile-${value}`);
    box.style.cssText = `${tileStyle(value, texts)}; font-size: calc(var(--_side) * ${fitOf(label)})`;
    box.textContent = label;
    // A plain wrapper grows, since restyling the box's worked-out colours in each frame costs more.
    const wrapper = document.createElement('div');
    wrapper.append(box);
    this.#animate(wrapper, view.value ? 'pop' : 'appear');
    view.place.replaceChildren(wrapper);
    Object.assign(view, { box, value, label });
    this.#showPicture(view);
  }

  #showPicture({ box, value, label }: TileView): void {
    const picture = this.#pictures.get(value!);
    if (picture) box!.replaceChildren(Object.assign(picture.cloneNode(), { alt: label }));
  }

  #showPictureOf(value: number): void {
    for (const view of this.#views) if (view?.value === value) this.#showPicture(view);
  }

  #addPlace(cell: number): TileView {
    const view = { place: document.createElement('div') };
    this.#moveTo(view.place, cell);
    this.element.append(view.place);
    this.#views[cell] = view;
    return view;
  }
}
