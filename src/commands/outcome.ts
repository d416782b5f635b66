import type { MainKey, Values } from '../i18n/messages.js';
import type { Texts } from '../i18n/texts.js';
import type { Config } from '../options/config.js';
import { inSlot } from '../platform/slots.js';
import type { Snapshot } from '../session/snapshot.js';

export interface Heading {
  text: string;
  /** Where the page may put its own. None for a game that was taken over: there may be a prize in it. */
  slot?: 'win' | 'gameover';
}

/** Something to tell of a game: as a sentence for the ear, and where it can be, as a figure for the eye. */
export interface Fact {
  sentence: string;
  /** The page's own wording is always shown. */
  showsSentence: boolean;
  figure?: Figure;
}

/** Without a value, it is a badge. */
export type Figure = [label: string, value?: string];

const EXTRAS = ['review', 'share'] as const;

export type Proposal = 'new' | 'continue' | 'today' | 'next' | 'share' | 'stats';

export interface Action {
  command: Proposal | 'review' | 'solution';
  label: string;
}

export interface Outcome {
  /** More than one where a move has both won and ended the game. */
  headings: Heading[];
  /** It chooses the look. */
  kind: 'win' | 'record' | 'loss';
  /** The top tile; once the game is over, how the score compares; and then the news of a daily game. */
  facts: Fact[];
  /** In place of the figures. */
  picture?: unknown;
  action?: Action;
  /** A game with no spawn whose score the page hides is measured by its moves. */
  countsMoves?: boolean;
  /** What else there is to do next. */
  extras: Action[];
}

export const ENDINGS = { stuck: 'gameOver', win: 'gameOver', moves: 'outOfMoves', host: 'ended' } as const;

const VERDICTS = {
  imported: 'noRecordImported',
  assisted: 'noRecordAssisted',
  undone: 'noRecordUndone',
  cleared: 'noRecordCleared',
} as const;

const MINUTE_MS = 60_000;

function fact(texts: Texts, key: MainKey, values?: Values, figure?: Figure): Fact {
  const showsSentence = !figure || texts.isOverridden(key);
  return { sentence: texts.get(key, values), showsSentence, figure: showsSentence ? undefined : figure };
}

function verdictOn({ verdict, copy = 'imported', best }: Snapshot, texts: Texts): Fact {
  if (verdict === 'set') return fact(texts, 'newBest', {}, [texts.get('record')]);
  if (verdict === 'lower') return fact(texts, 'noNewBest', {}, [texts.get('best'), texts.number(best)]);
  if (copy === 'imported' || texts.isOverridden(VERDICTS.imported)) return fact(texts, VERDICTS[verdict]);
  // The status line shows it.
  return { sentence: `${texts.get(copy)}.`, showsSentence: false };
}

export function dailyNews({ daily }: Pick<Snapshot, 'daily'>, texts: Texts): Fact[] {
  if (!daily) return [];
  const { streak: count, msToNext } = daily;
  const minutes = Math.ceil(msToNext / MINUTE_MS);
  const time = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
  const next = minutes
    ? fact(texts, 'nextGame', time, [texts.get('untilNextGame'), texts.get('timeLeft', time)])
    : fact(texts, 'nextPuzzleReady');
  return count
    ? [fact(texts, 'dailyStreak', { count }, [texts.get('streak'), texts.number(count)]), next]
    : [next];
}

function headingsOf(
  { status, won, hasJustWon, ending, assists, rules, variant }: Snapshot,
  texts: Texts,
): Heading[] {
  const isTakenOver = assists.includes('takeover');
  const heading = (text: string, slot: Heading['slot']) => ({ text, slot: isTakenOver ? undefined : slot });
  // The page's own words may hold a coupon.
  const win = [
    assists.includes('autoplay') ? { text: texts.get('autoplayWin') } : heading(texts.get('win'), 'win'),
  ];
  // With no spawn, the winning move is mostly the last one too.
  if (status === 'won' || (won && rules.afterWin === 'stop') || (hasJustWon && !variant.spawns.length))
    return win;
  return [...(hasJustWon ? win : []), heading(texts.get(ENDINGS[ending ?? 'stuck']), 'gameover')];
}

function kindOf({ won, assists, verdict }: Snapshot, countsMoves: boolean): Outcome['kind'] {
  if (won && !assists.includes('autoplay')) return 'win';
  return verdict === 'set' && !countsMoves ? 'record' : 'loss';
}

/** Did the player's own moves win it? */
export const earnsPrize = ({
  won,
  moves,
  origin,
  assists,
}: Pick<Snapshot, 'won' | 'moves' | 'origin' | 'assists'>): boolean =>
  won && moves > 0 && origin === 'own' && assists.every((assist) => assist === 'undo' || assist === 'hint');

export const showsPrize = (host: Element, game: Snapshot): boolean =>
  earnsPrize(game) && inSlot(host, 'prize').length > 0;

/** A winner who plays on can still claim it. */
export const keepsPrize = (host: Element, game: Snapshot): boolean => game.canMove && showsPrize(host, game);

const ACTION_LABELS = { continue: 'keepPlaying', today: 'todaysGame', new: 'playAgain' } as const;

function usualProposal(
  { status, daily }: Snapshot,
  { controls }: Config,
): keyof typeof ACTION_LABELS | undefined {
  if (status === 'won') return 'continue';
  if (daily?.msToNext === 0) return 'today';
  if (controls.includes('new')) return 'new';
}

/** What Enter and the main button do in a game that is won or over, if the page allows it. */
export const proposedCommand = (game: Snapshot, config: Config): Proposal | undefined =>
  game.puzzle ? config.puzzle!.proposal(game) : usualProposal(game, config);

/** The words for a game that is won or over, for the screen and for the live region. */
export function outcomeOf(game: Snapshot, config: Config, texts: Texts): Outcome | undefined {
  if (game.replaying || game.status === 'playing') return;
  if (game.puzzle) return config.puzzle!.outcome(game, texts);
  const isOver = game.status === 'over';
  const command = usualProposal(game, config);
  // The top tile stands for this one.
  const reached = { sentence: texts.get('reached'), showsSentence: texts.isOverridden('reached') };
  const hasSpawns = game.variant.spawns.length > 0;
  const countsMoves = !hasSpawns && !config.controls.includes('score');
  const verdict = countsMoves
    ? { sentence: `${texts.get('moves')} ${texts.number(game.moves)}.`, showsSentence: false }
    : verdictOn(game, texts);
  const cause = !hasSpawns && !game.won && game.ending === 'stuck' ? [fact(texts, 'noPairLeft')] : [];
  const kind = kindOf(game, countsMoves);
  const earlierWin =
    kind === 'win' && !game.hasJustWon && game.rules.afterWin !== 'stop' ? [fact(texts, 'wonWith')] : [];
  return {
    headings: headingsOf(game, texts),
    kind,
    countsMoves,
    facts: isOver ? [reached, verdict, ...dailyNews(game, texts), ...earlierWin, ...cause] : [reached],
    action: command && { command, label: texts.get(ACTION_LABELS[command]) },
    extras: EXTRAS.filter((name) => isOver && config.controls.includes(name)).map((name) => ({
      command: name,
      label: texts.get(name),
    })),
  };
}
