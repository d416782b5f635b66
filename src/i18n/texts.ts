import { WALL } from '../engine/grid.js';
import { rankOf, type TileList } from '../engine/tiles.js';
import type { State } from '../engine/types.js';
import { ENGLISH } from './english.js';
import {
  format,
  formatNumber,
  type MainKey,
  type Message,
  type MessageKey,
  type Messages,
  type Values,
} from './messages.js';

type GameFacts = State & { best: number };

export interface TextSources {
  locale: string;
  /** The translation for the locale, once it has arrived. */
  dictionary?: Messages;
  /** The page's own texts, which come first. */
  messages: Messages | null;
  tileLabels: string[];
  /** Those of the game on the board. Labels, pictures and colours go by a tile's place among them. */
  tiles: TileList;
  /** These three are for the placeholders that every message may use. */
  state: () => GameFacts;
  slottedTitle: () => string | undefined;
  warn: (problem: string) => undefined;
}

/** A text that is put together when it is needed, in the language of that moment. */
export type LazyText = (texts: Texts) => string;

/** A page that words a general message covers its variants too: they get that wording, or are left out. */
const COVERED: [general: MessageKey, variants: RegExp, isLeftOut?: boolean][] = [
  ['goal', /^(goal(Fibonacci|InMoves|Score)|firstMerge|puzzleGoal)/],
  ['imported', /^(takenOver|retried)$/],
  ['win', /^solved(AtPar)?$/],
  ['newGame', /^startAgain$/],
  ['playAgain', /^tryAgain$/],
  ['hint', /^puzzleHint$/],
  ['stats', /^(calendar|allPuzzles)$/],
  ['nextPuzzle', /^nextGame$/],
  ['untilNext', /^untilNextGame$/],
  ['todaysPuzzle', /^todaysGame$/],
  ['moveVerdict', /^reason/],
  ['helpMove', /^helpSlide$/],
  ['helpMove', /^help(Double|Fibonacci|Walls)$/, true],
  ['hinted', /^hint[A-Z]/, true],
];

/** What one widget says, in its language. */
export class Texts {
  readonly sources: TextSources;

  constructor(sources: TextSources) {
    this.sources = sources;
  }

  /** For another game than the one on the board. */
  about(tiles: TileList): Texts {
    return new Texts({ ...this.sources, tiles });
  }

  get(key: MainKey, values?: Values): string {
    return this.translate(key, ENGLISH[key], values);
  }

  /** For chunks, which bring their own English. */
  translate(key: MessageKey, english: Message, values?: Values): string {
    const { dictionary, warn } = this.sources;
    return format(
      this.locale,
      [this.#overrideOf(key, values), dictionary?.[key]],
      english,
      values,
      (name) =>
        (name === 'title' && key !== name ? this.title : this.factsOf(this.sources.state())[name]) ??
        warn(`the message "${key}" has an unknown placeholder, {${name}}`),
    );
  }

  /** Has the page worded this message itself? */
  isOverridden(key: MessageKey): boolean {
    return this.#overrideOf(key) != null;
  }

  get title(): string {
    return this.sources.slottedTitle() || this.get('title');
  }

  factsOf({ score, best, topTile, moves, rules: { target } }: GameFacts): Values {
    return {
      score,
      best,
      moves,
      tile: this.tile(topTile),
      target: target === 'none' ? '\u221e' : this.tile(target),
    };
  }

  /** Numbers go with the words, which are English where we lack the page's language. */
  get locale(): string {
    const { locale } = this.sources;
    return this.marking.lang === 'en' && !/^en\b/.test(locale) ? 'en' : locale;
  }

  number(value: number): string {
    return formatNumber(this.locale, value);
  }

  /** `YYYY-MM-DD` as a day and a month. */
  date(date: string): string {
    const { lang = this.sources.locale } = this.marking;
    return new Date(date).toLocaleDateString(lang, { day: 'numeric', month: 'short', timeZone: 'UTC' });
  }

  /** What a cell shows, and is called. */
  tile(value: number): string {
    if (value <= 0) return this.get(value === WALL ? 'wall' : 'empty');
    const { tileLabels, tiles } = this.sources;
    return tileLabels[rankOf(value, tiles)] || String(value);
  }

  /** The language and direction of the texts. A page that brings its own texts in its own language knows best. */
  get marking(): { lang?: string; dir?: 'ltr' | 'rtl' } {
    const { locale, dictionary, messages } = this.sources;
    if (dictionary) return { lang: locale, dir: /^ar\b/.test(locale) ? 'rtl' : 'ltr' };
    return messages && !/^en\b/.test(locale) ? {} : { lang: 'en', dir: 'ltr' };
  }

  #overrideOf(key: MessageKey, values?: Values): Message | undefined {
    const { messages } = this.sources;
    if (!messages || messages[key] != null) return messages?.[key];
    const [general, , isLeftOut] = COVERED.find(([, variants]) => variants.test(key)) ?? [];
    // A goal without a tile has a general message of its own.
    const message = general && messages[general === 'goal' && !values?.tile ? 'goalEndless' : general];
    return isLeftOut && message != null ? '' : message;
  }
}
