import { html, nothing, type TemplateResult } from 'lit';
import { SHORTCUTS } from '../controllers/keyboard.js';
import { spawnChances } from '../engine/rules.js';
import { Dialog } from './dialog.js';
import { VERSION } from './version.js';

const SCORING_TEXTS = { merged: 'scoringMerged', half: 'scoringHalf', sum: 'scoringSum' } as const;

const paragraph = (...sentences: (string | false)[]): TemplateResult =>
  html`<p .textContent=${sentences.filter(Boolean).join(' ')}></p>`;

export class HelpPanel extends Dialog {
  protected readonly control = 'help';

  protected content(): TemplateResult {
    const { options, language } = this.widget;
    return html`<slot name="help">${this.#rules()}</slot>
      ${options.get('keys') === 'none' ? nothing : this.#keys()}
      <div class="note">
        ${paragraph(
          `<game-2048> ${this.text('version', { version: VERSION })}.`,
          !!language.dictionary && this.text('machineTranslated'),
        )}
      </div>`;
  }

  #rules(): TemplateResult[] {
    const { session, text, label, language } = this.widget;
    const { target, afterWin, scoring, spawnRatio } = session.match.rules;
    const percent = new Intl.NumberFormat(language.locale, {
      style: 'percent',
      maximumFractionDigits: 1,
    });
    const chances = spawnChances(spawnRatio).flatMap((chance, index) =>
      chance ? `${label(2 << index)} (${percent.format(chance)})` : [],
    );
    return [
      paragraph(
        target === 'none' ? text('goalEndless') : text('goal', { tile: label(target) }),
        target !== 'none' && afterWin === 'stop' && this.text('helpStop'),
        this.text('helpEnd'),
      ),
      paragraph(
        text('startSwipe'),
        this.text('helpMove'),
        this.text('helpSpawns', { chances: chances.join(', ') }),
      ),
      paragraph(this.text(SCORING_TEXTS[scoring]), this.text('helpRecords')),
    ];
  }

  #keys(): TemplateResult {
    const { commands, text } = this.widget;
    const shortcuts = Object.entries(SHORTCUTS).flatMap(([key, command]) => {
      if (!command || command === 'continue' || !commands.offers(command)) return [];
      const name = command === 'read' ? this.text('keyRead') : text(command === 'new' ? 'newGame' : command);
      return [[key.toUpperCase(), name]];
    });
    const keys = [
      ['\u2191 \u2190 \u2193 \u2192, WASD', this.text('keyMove')],
      ['Enter', this.text('keyMessage')],
      ...shortcuts,
    ];
    return html`<table aria-label=${this.text('keys')}>
      ${keys.map(
        ([key, action]) =>
          html`<tr>
            <th scope="row"><kbd dir="ltr" .textContent=${key}></kbd></th>
            <td .textContent=${action}></td>
          </tr>`,
      )}
    </table>`;
  }
}
