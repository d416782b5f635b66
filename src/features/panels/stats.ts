import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import type { CommandName } from '../../commands/commands.js';
import { TILE_LISTS } from '../../engine/tiles.js';
import type { KeptGame } from '../../store/snapshot.js';
import { otherRulesIn } from '../transfer/other-rules.js';
import { Dialog } from '../ui/dialog.js';
import { panelStyles } from '../ui/panel.styles.js';
import { smallBoard, tileChart } from '../ui/stats-pictures.js';
import { statsStyles } from '../ui/stats.styles.js';
import { type FileOutcome, openProgress, saveProgress } from './stats-file.js';
import { nameOfBoard, nameOfRules } from './stats-rules.js';

const FIGURES = ['played', 'won', 'streak', 'bestStreak'] as const;
const MOST_OTHER_RULES = 8;

type GameFacts = Omit<KeptGame, 'id' | 'version'>;

export class StatsPanel extends Dialog {
  static override styles = [panelStyles, statsStyles];

  protected readonly control = 'stats';
  @property({ attribute: false }) busy?: CommandName;
  @state() private outcome?: FileOutcome;
  #otherRules: ReturnType<typeof otherRulesIn> = [];
  #rulesName = '';

  /** Reading every save takes a while, so it is done only when the rules have changed or a file was opened. */
  protected override willUpdate(changed: PropertyValues): void {
    const name = JSON.stringify([this.config.storageKey, this.config.ruleSet]);
    if (name === this.#rulesName && !(changed.has('outcome') && this.outcome)) return;
    this.#rulesName = name;
    this.#otherRules = otherRulesIn(this.store.saves, this.config).slice(0, MOST_OTHER_RULES);
  }

  protected content(): TemplateResult {
    if (this.config.puzzle) return html`${this.config.puzzle.views.archive}${this.#file()}`;
    const { stats, keptGames: kept } = this.store;
    return html`<h3 class="caption" .textContent=${nameOfRules(this.config.ruleSet, this.texts)}></h3>
      <dl class="figures">
        ${FIGURES.map(
          (name) =>
            html`<div>
              <dt .textContent=${name === 'streak' ? this.texts.get(name) : this.text(name)}></dt>
              <dd .textContent=${this.texts.number(stats[name])}></dd>
            </div>`,
        )}
      </dl>
      ${this.#lastGame()}
      ${stats.played ? tileChart(stats.topTiles, this.texts.about(TILE_LISTS[this.config.ruleSet.mergeRule])) : html`<p class="no-stats" .textContent=${this.text('noStats')}></p>`}
      ${
        kept.length
          ? html`<h3 class="caption section" id="kept-games" .textContent=${this.text('keptGames')}></h3>
              <ul class="kept" aria-labelledby="kept-games">
                ${kept.map((game, index) => this.#keptGame(game, `kept-${index}`))}
              </ul>`
          : nothing
      }
      ${this.#others()} ${this.#file()}`;
  }

  /** The one on the board, or else the one that was there last. */
  #lastGame(): unknown {
    const { store, game, texts } = this;
    const isOnBoard = game.status === 'over' && !game.replaying && game.moves > 0;
    const last = isOnBoard ? { ...game, model: store.game } : store.finishedGame;
    const offered = (['review', 'share'] as const).filter((name) => this.config.controls.includes(name));
    if (!last || !offered.length) return nothing;
    const button = (name: (typeof offered)[number]) =>
      html`<button
        type="button"
        part="button"
        aria-busy=${this.busy === name || nothing}
        .textContent=${texts.get(name)}
        @click=${() => this.request({ type: 'look-back', name, game: last })}
      ></button>`;
    return html`<h3 class="caption section" id="last-game" .textContent=${this.text('lastGame')}></h3>
      <ul class="kept last" aria-labelledby="last-game">
        <li>
          ${this.#facts({ ...last, ...last.model.state }, 'last-facts')}
          <div class="actions">${offered.map(button)}</div>
        </li>
      </ul>`;
  }

  #facts(game: GameFacts, id: string): TemplateResult {
    const { texts } = this;
    const { board, rules, score, moves, date, copy, assisted } = game;
    const boardName = nameOfBoard(rules, texts);
    const marks = [
      boardName !== nameOfBoard(this.config.ruleSet, texts) && boardName,
      date && texts.date(date),
      copy && texts.get(texts.prefer(copy, 'imported')),
      assisted && texts.get('assisted'),
    ];
    return html`${smallBoard(board, texts.about(TILE_LISTS[rules.mergeRule]))}
      <div class="kept-facts" id=${id}>
        <b .textContent=${this.text('keptMoves', { moves })}></b>
        <span .textContent=${this.text('keptScore', { score })}></span>
        ${marks.map((mark) => (mark ? html`<span class="note" .textContent=${mark}></span>` : nothing))}
      </div>`;
  }

  #keptGame(game: KeptGame, id: string): TemplateResult {
    const resume = () => {
      this.close();
      this.request({ type: 'resume', game });
    };
    return html`<li>
      ${this.#facts(game, id)}
      <button
        type="button"
        part="button"
        aria-describedby=${id}
        .textContent=${this.text('resumeKept')}
        @click=${resume}
      ></button>
    </li>`;
  }

  #others(): unknown {
    if (!this.#otherRules.length) return nothing;
    return html`<h3 class="caption section" .textContent=${this.text('otherRules')}></h3>
      <ul class="other-rules">
        ${this.#otherRules.map(
          ({ rules, played }) =>
            html`<li
              .textContent=${this.text('gamesUnder', { rules: nameOfRules(rules, this.texts), count: played })}
            ></li>`,
        )}
      </ul>`;
  }

  #file(): TemplateResult {
    const { outcome } = this;
    const refusal = outcome && 'refusal' in outcome ? this.text(outcome.refusal) : '';
    return html`<h3 class="caption section" .textContent=${this.text('progress')}></h3>
      <p class="note" .textContent=${this.text('progressNote')}></p>
      <div class="actions fill">
        ${this.button(this.text('saveFile'), () => saveProgress(this.store))}
        ${this.button(this.text('openFile'), () => this.querySelector('input')!.click())}
      </div>
      <input
        type="file"
        hidden
        @change=${({ target }: Event) => void this.#open(target as HTMLInputElement)}
      />
      <div class="file-outcome">
        <p
          role="status"
          .textContent=${outcome && 'gaveWay' in outcome ? this.#receipt(outcome.gaveWay) : ''}
        ></p>
        <p role="alert" .textContent=${refusal}></p>
      </div>`;
  }

  #receipt(count: number): string {
    return count
      ? `${this.text('fileOpened')} ${this.text('fileGaveWay', { count })}`
      : this.text('fileOpened');
  }

  async #open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    // Emptied, so that the same file can be chosen again and its outcome is said again.
    input.value = '';
    this.outcome = undefined;
    this.outcome = await openProgress(this.services, file);
    await this.reveal('.file-outcome');
  }
}
