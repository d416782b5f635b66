import type { Progress } from '../progress/progress.js';
import { mergeResults, type Results } from '../progress/results.js';
import { type Address, GAME_PIECES, keyAt, kindsOf } from './address.js';
import {
  type Piece,
  PIECE_WRITERS,
  type PieceReader,
  readGamesAndRecords,
  readResults,
} from './formats/progress.js';
import { appendResults, RESULTS_FORMAT } from './formats/results.js';
import { StorageLimits } from './limits.js';
import type { SafeStorage } from './safe-storage.js';

/** The pieces that are read with every load. The statistics can be long, so they are read only when asked for. */
const EAGER_PIECES: Piece[] = ['game', 'game2', 'best', 'kept', 'more', 'when'];
/** Whatever another tab does to the board or the records changes one of these. */
const PIECES_TO_POLL: Piece[] = ['game', 'game2', 'best'];

/** Both in characters. */
const REWRITE_STEP = 4096;
const APPENDED_LENGTH = 48;

/** `no-room` means that the games were written, but records or statistics are past our limit. */
export type WriteOutcome = 'written' | 'no-room' | 'failed';

/** One seat's keys in storage. It remembers what it last read or wrote: any other text is someone else's work. */
export class StoredSave {
  readonly #storage: SafeStorage;
  readonly #limits: StorageLimits;
  readonly #keys: Record<Piece, string>;
  #seenTexts: Partial<Record<Piece, string | null>> = {};
  #seen?: Progress;
  #seenResults?: { text: string | null; results: Results };

  constructor(storage: SafeStorage, limits: StorageLimits, address: Address) {
    this.#storage = storage;
    this.#limits = limits;
    const keys = Object.keys(PIECE_WRITERS).map((piece) => [piece, keyAt(piece, address)]);
    this.#keys = Object.fromEntries(keys) as Record<Piece, string>;
  }

  /** Gives what is stored, without its results, unless this has seen it already. */
  readIfChanged({ thorough }: { thorough: boolean }): Progress | undefined {
    const isSeen = (piece: Piece) => this.#textOf(piece) === this.#seenTexts[piece];
    if ((thorough ? EAGER_PIECES : PIECES_TO_POLL).every(isSeen)) return;
    this.#seen = readGamesAndRecords(this.#read, this.#seenTexts.best ? this.#seen?.records : undefined);
    for (const piece of EAGER_PIECES) this.#seenTexts[piece] = this.#textOf(piece);
    return this.#seen;
  }

  readResults(): Results {
    const text = this.#textOf('stats');
    if (this.#seenResults?.text !== text) this.#seenResults = { text, results: readResults(this.#read) };
    return this.#seenResults.results;
  }

  /** `progress` must hold all that was read. Its results are added to the stored ones. */
  write(progress: Progress): WriteOutcome {
    const outcomes = [this.#writeRecords(progress), this.#writeGames(progress), this.#addResults(progress)];
    if (outcomes.includes('failed')) return 'failed';
    this.#seen = progress;
    return outcomes.includes('no-room') ? 'no-room' : 'written';
  }

  /** Has a write added a key for games, or changed the kept ones? */
  growth(): string {
    const { game, game2, kept, more } = this.#seenTexts;
    return `${!!(game ?? game2)} ${kept?.length} ${more?.length}`;
  }

  readonly #read: PieceReader = (piece, format) => this.#storage.read(this.#keys[piece], format);

  #textOf(piece: Piece): string | null {
    return this.#storage.get(this.#keys[piece]);
  }

  #set(piece: Piece, text: string | null): boolean {
    if (text === this.#seenTexts[piece]) return true;
    const written = this.#storage.set(this.#keys[piece], text);
    if (written) this.#seenTexts[piece] = text;
    return written;
  }

  /** All keys or none, since a game may be on its way from one to another. */
  #writeGames(progress: Progress): WriteOutcome {
    const before = { ...this.#seenTexts };
    const pieces: Piece[] = this.#hasSameKept(progress)
      ? ['game', 'game2']
      : ['more', 'kept', 'game', 'game2'];
    const texts = pieces.map((piece) => ({ piece, text: PIECE_WRITERS[piece](progress) }));
    // Full storage lets a key be removed, but may not let it be put back.
    texts.sort((a, b) => Number(!a.text) - Number(!b.text));
    if (texts.every(({ piece, text }) => this.#set(piece, text))) return 'written';
    for (const { piece } of texts.reverse()) this.#set(piece, before[piece] ?? null);
    return 'failed';
  }

  /** A move leaves the very same kept games, which spares writing them out to compare. */
  #hasSameKept({ games, retired }: Progress): boolean {
    const seen = this.#seen;
    return (
      seen?.retired === retired &&
      seen.games.length === games.length &&
      games.every((game, index) => game === seen.games[index]) &&
      !!(this.#seenTexts.kept ?? this.#seenTexts.more)
    );
  }

  #writeRecords(progress: Progress): WriteOutcome {
    if (progress.records === this.#seen?.records && this.#seenTexts.best) return 'written';
    const best = PIECE_WRITERS.best(progress);
    const when = PIECE_WRITERS.when(progress);
    const isNew = best && !this.#seenTexts.best;
    const length = `${this.#keys.best}${best}${this.#keys.when}${when}`.length;
    return this.#writeWithinRoom(
      isNew ? length : 0,
      () => this.#set('best', best) && this.#set('when', when),
    );
  }

  #addResults({ results }: Progress): WriteOutcome {
    if (!results.size) return 'written';
    const key = this.#keys.stats;
    const stored = this.#textOf('stats');
    const appended = stored && this.#mayAppend(stored, results) && appendResults(stored, results);
    const text = appended || RESULTS_FORMAT.write(mergeResults(this.readResults(), results));
    const lengthBefore = stored?.length ?? -key.length;
    return this.#writeWithinRoom(text.length - lengthBefore, () => this.#storage.set(key, text));
  }

  /** An appended result may repeat a game, so a long list is still rewritten whole each time that it has grown by a step. */
  #mayAppend(stored: string, results: Results): boolean {
    const isAtStep = stored.length % REWRITE_STEP < APPENDED_LENGTH;
    return results.size === 1 && stored.length > REWRITE_STEP && !isAtStep;
  }

  /** A write that fails gives its room back, since it is tried again after every move. */
  #writeWithinRoom(growth: number, write: () => boolean): WriteOutcome {
    if (growth && !this.#limits.takeRoomForRecords(growth)) return 'no-room';
    if (write()) return 'written';
    if (growth) this.#limits.takeRoomForRecords(-growth);
    return 'failed';
  }
}

/** All progress in an origin's storage. */
export class ProgressStorage {
  readonly raw: SafeStorage;
  readonly limits: StorageLimits;

  constructor(raw: SafeStorage) {
    this.raw = raw;
    this.limits = new StorageLimits(raw);
  }

  saveAt(address: Address): StoredSave {
    return new StoredSave(this.raw, this.limits, address);
  }

  /** Where there is anything stored. Records without a save count as those of the first seat. */
  addresses(): Address[] {
    const afterKind = (key: string) => key.slice(key.indexOf(':') + 1);
    const withGames = this.raw.keys(...kindsOf(...GAME_PIECES)).map(afterKind);
    const withRecords = this.raw.keys(...kindsOf('best', 'stats')).map((key) => `0:${afterKind(key)}`);
    return [...withGames, ...withRecords] as Address[];
  }
}
