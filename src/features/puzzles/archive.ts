import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { icon } from '../../components/component.js';
import { range, sumOf } from '../../engine/range.js';
import { PuzzleComponent } from './component.js';
import { stars } from './stars.js';
import { kindOf } from './texts.js';

const WEEK = 7;
const MAP_COLUMNS = 6;
const MONTH_LENGTH = 'YYYY-MM'.length;
const CHEVRONS = { previousMonth: 'M15 5l-7 7 7 7', nextMonth: 'M9 5l7 7-7 7' };

/** The calendar of the daily puzzles, or the map of the others, with the stars of each. */
export class PuzzleArchive extends PuzzleComponent {
  /** As `YYYY-MM`. Until the player turns a page, it is the open puzzle's. */
  @state() private month?: string;

  protected override render(): TemplateResult {
    const { series } = this.shown;
    const ids = series.collection.ids();
    return html`<div class="archive">
      ${series.isDaily ? this.#calendar(ids) : this.#grid(ids, MAP_COLUMNS)} ${this.#figures(ids.length)}
    </div>`;
  }

  /** Making a format costs far more than using it. Some locales count in other calendars, whose months are not these. */
  #formatter(options: Intl.DateTimeFormatOptions): (time: number) => string {
    const format = new Intl.DateTimeFormat(this.texts.locale, {
      ...options,
      timeZone: 'UTC',
      calendar: 'gregory',
    });
    return (time) => format.format(time);
  }

  /** Its weeks begin on Monday, as the puzzles' do. */
  #calendar(dates: string[]): TemplateResult {
    const months = [...new Set(dates.map((date) => date.slice(0, MONTH_LENGTH)))];
    const month = this.month ?? this.shown.id.slice(0, MONTH_LENGTH);
    const open = dates.filter((date) => date.startsWith(month));
    const [year, number] = month.split('-').map(Number);
    const dayOf = (day: number) => Date.UTC(year, number - 1, day);
    const blanks = (new Date(dayOf(1)).getUTCDay() + WEEK - 1) % WEEK;
    const length = new Date(Date.UTC(year, number, 0)).getUTCDate();
    const turn = (key: keyof typeof CHEVRONS, to?: string) =>
      html`<button
        type="button"
        part="button"
        class="icon quiet"
        title=${this.text(key)}
        aria-label=${this.text(key)}
        aria-disabled=${!to}
        @click=${() => (this.month = to ?? month)}
      >
        ${icon(CHEVRONS[key])}
      </button>`;
    const filler = (text: string) => html`<span aria-hidden="true" .textContent=${text}></span>`;
    const initialOf = this.#formatter({ weekday: 'narrow' });
    const weekdays = range(WEEK).map((day) => filler(initialOf(dayOf(day + 1 - blanks))));
    const toCome = range(length)
      .slice(open.length)
      .map((day) => filler(`${day + 1}`));
    return html`<div>
      <div class="month">
        ${turn('previousMonth', months[months.indexOf(month) - 1])}
        <h3
          aria-live="polite"
          .textContent=${this.#formatter({ month: 'long', year: 'numeric' })(dayOf(1))}
        ></h3>
        ${turn('nextMonth', months[months.indexOf(month) + 1])}
      </div>
      ${this.#grid(open, WEEK, [weekdays, range(blanks).map(() => filler(''))], toCome)}
    </div>`;
  }

  /** One stop for Tab, and the arrows for the rest. */
  #grid(ids: string[], columns: number, before?: unknown, after?: unknown): TemplateResult {
    const { shown, texts } = this;
    const { results, isDaily } = shown.series;
    const entry = ids.includes(shown.id) ? shown.id : ids[0];
    const inFull = this.#formatter({ dateStyle: 'full' });
    const cell = (id: string) => {
      const count = results.get(id)?.stars ?? 0;
      const name = isDaily ? inFull(Date.parse(id)) : `${kindOf(shown, texts)} ${id}`;
      return html`<button
        type="button"
        part="button"
        tabindex=${id === entry ? 0 : -1}
        aria-current=${id === shown.id}
        aria-label="${name}: ${count ? this.text('stars', { count }) : this.text('unsolved')}"
        @click=${() => this.#choose(id)}
      >
        <span .textContent=${`${Number(isDaily ? id.slice(-2) : id)}`}></span
        >${count ? stars(count) : nothing}
      </button>`;
    };
    return html`<div
      class="puzzle-grid"
      role="group"
      aria-label=${texts.get('stats')}
      .style=${`--_columns: ${columns}`}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event, columns)}
    >
      ${before}${ids.map(cell)}${after}
    </div>`;
  }

  #onKey(event: KeyboardEvent, columns: number): void {
    const cells = [...this.querySelectorAll<HTMLElement>('.puzzle-grid button')];
    const at = cells.indexOf(event.target as HTMLElement);
    const onward = this.texts.marking.dir === 'rtl' ? -1 : 1;
    const places: Partial<Record<string, number>> = {
      ArrowRight: at + onward,
      ArrowLeft: at - onward,
      ArrowDown: at + columns,
      ArrowUp: at - columns,
      Home: 0,
      End: cells.length - 1,
    };
    const place = places[event.key];
    if (place === undefined) return;
    event.preventDefault();
    cells[place]?.focus();
  }

  async #choose(id: string): Promise<void> {
    const { shown } = this;
    if (id !== shown.id) await shown.open(id);
    this.request({ type: 'close-dialog', toBoard: true });
  }

  #figures(total: number): TemplateResult {
    const { texts, shown } = this;
    const { won, puzzles, streak, bestStreak } = shown.series.stats;
    const figure = (label: string, value: string) =>
      html`<div>
        <dt .textContent=${label}></dt>
        <dd dir="ltr" .textContent=${value}></dd>
      </div>`;
    const { isDaily } = shown.series;
    const outOf = (count: number, most: number) =>
      texts.number(count) + (isDaily ? '' : `/${texts.number(most)}`);
    return html`<dl class="figures">
      ${figure(this.text('solvedCount'), outOf(won, total))}
      ${figure(this.text('starCount'), outOf(sumOf(Object.values(puzzles).map(({ stars }) => stars)), total * 3))}
      ${isDaily ? [figure(texts.get('streak'), texts.number(streak)), figure(texts.translate('bestStreak', 'Best streak'), texts.number(bestStreak))] : nothing}
    </dl>`;
  }
}
