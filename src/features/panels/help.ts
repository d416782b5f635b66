import { html, nothing, type TemplateResult } from 'lit';
import { COMMANDS, offeredCommands } from '../../controllers/commands.js';
import { spawnChances } from '../../engine/rules.js';
import { Dialog } from './dialog.js';
import { VERSION } from './version.js';

const SCORING_TEXTS = { merged: 'scoringMerged', half: 'scoringHalf', sum: 'scoringSum' } as const;

const paragraph = (...sentences: (string | false)[]): TemplateResult =>
  html`<p .textContent=${sentences.filter(Boolean).join(' ')}></p>`;

export class HelpPanel extends Dialog {
  protected readonly control = 'help';

  protected content(): TemplateResult {
    return html`<slot name="help">${this.#rules()}</slot>
      ${this.config.keys === 'none' ? nothing : this.#keys()}
      <div class="note">
        ${paragraph(
          `<game-2048> ${this.text('version', { version: VERSION })}.`,
          !!this.texts.sources.dictionary && this.text('machineTranslated'),
        )}
      </div>`;
  }

  #rules(): TemplateResult[] {
    const { texts } = this;
    const { target, afterWin, scoring, spawnRatio } = this.game.rules;
    const percent = new Intl.NumberFormat(texts.sources.locale, {
      style: 'percent',
      maximumFractionDigits: 1,
    });
    const chances = spawnChances(spawnRatio).flatMap((chance, index) =>
      chance ? `${texts.tile(2 ** (index + 1))} (${percent.format(chance)})` : [],
    );
    return [
      paragraph(
        target === 'none' ? texts.get('goalEndless') : texts.get('goal', { tile: texts.tile(target) }),
        target !== 'none' && afterWin === 'stop' && this.text('helpStop'),
        this.text('helpEnd'),
      ),
      paragraph(
        texts.get('startSwipe'),
        this.text('helpMove'),
        this.text('helpSpawns', { chances: chances.join(', ') }),
      ),
      paragraph(this.text(SCORING_TEXTS[scoring]), this.text('helpRecords')),
    ];
  }

  #keys(): TemplateResult {
    const shortcuts = offeredCommands(this.config).flatMap((name) => {
      const { key, label } = COMMANDS[name];
      return key ? [[key.toUpperCase(), name === 'read' ? this.text('keyRead') : this.texts.get(label)]] : [];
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
