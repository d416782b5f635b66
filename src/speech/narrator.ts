import { earnsPrize, type Outcome, outcomeOf, showsPrize } from '../commands/outcome.js';
import type { Tile } from '../engine/types.js';
import type { Texts } from '../i18n/texts.js';
import type { Config } from '../options/config.js';
import type { Host } from '../platform/host.js';
import { wordsInSlot } from '../platform/slots.js';
import type { ChangeReason, EventDetails, GameEvent } from '../session/events.js';
import type { Store } from '../session/store.js';
import type { Snapshot } from '../session/snapshot.js';
import type { AnnouncerController } from './announcer.js';

interface NarratorSources {
  store: Store;
  announcer: AnnouncerController;
  config: () => Config;
}

/** Puts what happens in the game into words, for a player who can't see it. */
export class Narrator {
  readonly #host: Host;
  readonly #sources: NarratorSources;
  /** Of the latest move. Its merges are told of after the move itself. */
  #merges: Tile[] = [];

  constructor(host: Host, sources: NarratorSources) {
    this.#host = host;
    this.#sources = sources;
    sources.store.events.subscribe((event) => this.#hear(event));
  }

  readBoard(opening?: 'newGame' | 'undo'): void {
    const count = this.#sources.store.session.game.undosLeft;
    this.#report((texts) => [
      opening && `${texts.get(opening)}.`,
      opening && count !== null && `${texts.get('undosLeft', { count })}.`,
      ...this.#sources.store.session.state.board.map((row, index) =>
        texts.get('row', { row: index + 1, tiles: row.map((value) => texts.tile(value)).join(', ') }),
      ),
    ]);
  }

  #hear({ type, detail }: GameEvent): void {
    if (!this.#host.hasUpdated || this.#sources.store.replay) return;
    if (type === 'move') this.#tellMove(detail);
    if (type === 'merge') this.#merges.push(detail);
    if (type === 'gamechange') this.#tellChange(detail.reason);
  }

  #tellMove({ direction, source, spawned, state }: EventDetails['move']): void {
    const merges: Tile[] = [];
    this.#merges = merges;
    if (source === 'autoplay') {
      if (state.status !== 'playing') this.#report(() => []);
      return;
    }
    this.#report((texts) => [
      `${texts.get(direction)}.`,
      merges.length > 0 &&
        texts.get('merged', { tiles: merges.map(({ value }) => texts.tile(value)).join(', ') }),
      spawned.value > 0 &&
        texts.get('spawned', {
          tile: texts.tile(spawned.value),
          row: spawned.row + 1,
          column: spawned.column + 1,
        }),
    ]);
  }

  #tellChange(reason: ChangeReason): void {
    if (reason === 'new') this.readBoard('newGame');
    if (reason === 'undo') this.readBoard('undo');
    if (reason === 'end') this.#report(() => []);
    if (['edit', 'continue', 'power-up'].includes(reason)) this.readBoard();
    if (reason === 'load' && this.#host.matches(':focus-within')) this.readBoard();
  }

  #prize(game: Snapshot): string | false {
    return earnsPrize(game) && wordsInSlot(this.#host, 'prize');
  }

  /** What the page has put into the message, such as a prize, is what the player must hear. */
  #wordsOf({ headings, facts }: Outcome, game: Snapshot): (string | false)[] {
    const host = this.#host;
    const result = !game.assists.includes('takeover') && wordsInSlot(host, 'result');
    return [
      ...headings.map(({ text, slot }) => wordsInSlot(host, slot) || text),
      this.#prize(game),
      ...(result ? [result] : facts.map(({ sentence }) => sentence)),
    ];
  }

  /** Ends with the score, and with the message on the board if there is one. */
  #report(opening: (texts: Texts) => (string | false | undefined)[]): void {
    const { store, announcer, config } = this.#sources;
    announcer.say((texts) => {
      const game = store.session.snapshot;
      const outcome = outcomeOf(game, config(), texts);
      const sentences = [
        ...opening(texts),
        game.puzzle
          ? config().puzzle!.tally(game, texts)
          : `${texts.get('score')} ${texts.number(game.score)}.`,
        game.movesLeft !== null && !outcome && `${texts.get('movesLeft')} ${texts.number(game.movesLeft)}.`,
        ...(outcome
          ? this.#wordsOf(outcome, game)
          : game.hasJustWon && game.rules.afterWin === 'continue'
            ? [texts.get('wonWith'), this.#prize(game)]
            : []),
        outcome?.action &&
          !showsPrize(this.#host, game) &&
          texts.get('pressEnter', { action: outcome.action.label }),
      ];
      return sentences.filter(Boolean).join(' ');
    });
  }
}
