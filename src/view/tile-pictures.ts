import { rankOf, type TileList } from '../engine/tiles.js';

const PLACEHOLDER = /\{value\}|%7Bvalue%7D/gi;

/** Fetches each tile's picture once, when it is first wanted. An address only ever becomes the `src` of an `<img>`. */
export class TilePictures {
  readonly #onLoad: (value: number) => void;
  #urls: string[] = [];
  #tiles!: TileList;
  /** Holding the images keeps them in the browser's memory, so that a copy shows at once. */
  #requested = new Map<number, { image: HTMLImageElement; isLoaded: boolean }>();

  constructor(onLoad: (value: number) => void) {
    this.#onLoad = onLoad;
  }

  /** Tells whether these are other pictures or tiles than before. */
  use(urls: string[], tiles: TileList): boolean {
    const isSame =
      tiles === this.#tiles &&
      urls.length === this.#urls.length &&
      urls.every((url, index) => url === this.#urls[index]);
    this.#urls = urls;
    this.#tiles = tiles;
    if (!isSame) this.#requested = new Map();
    return !isSame;
  }

  request(value: number): void {
    const url = this.#urlOf(value);
    if (!url || this.#requested.has(value)) return;
    const picture = { image: new Image(), isLoaded: false };
    this.#requested.set(value, picture);
    picture.image.onload = () => {
      picture.isLoaded = true;
      this.#onLoad(value);
    };
    Object.assign(picture.image, { alt: '', draggable: false, decoding: 'sync', src: url });
  }

  /** Gives nothing while the picture loads, and if it has failed. */
  get(value: number): HTMLImageElement | undefined {
    this.request(value);
    const picture = this.#requested.get(value);
    return picture?.isLoaded ? picture.image : undefined;
  }

  #urlOf(value: number): string | undefined {
    const isPattern = this.#urls.length === 1 && this.#urls[0].match(PLACEHOLDER);
    return this.#urls[isPattern ? 0 : rankOf(value, this.#tiles)]?.replace(PLACEHOLDER, String(value));
  }
}
