import { property } from 'lit/decorators/property.js';
import { Component } from '../../components/component.js';
import type { Values } from '../../i18n/messages.js';
import { puzzleStyles } from './puzzles.styles.js';
import type { Shown } from './shown.js';
import { type PuzzleKey, puzzleText } from './texts.js';

export abstract class PuzzleComponent extends Component {
  static override styles = puzzleStyles;

  @property({ attribute: false }) shown!: Shown;

  protected text(key: PuzzleKey, values?: Values): string {
    return puzzleText(this.texts, key, values);
  }
}
