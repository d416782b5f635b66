import { explain, type Position } from '../../ai/reasons/explain.js';
import type { Finding } from '../../ai/reasons/finding.js';
import { DIRECTIONS } from '../../engine/board.js';
import type { Board, Direction, GameRules } from '../../engine/types.js';
import { ENGLISH_HINTS } from '../../i18n/english-hints.js';
import type { LazyText } from '../../i18n/texts.js';

const MERGES = { joins: 'hintJoins', 'lines up': 'hintLinesUp', keeps: 'hintKeepsPair' } as const;

function keyOf(finding: Finding): keyof typeof ENGLISH_HINTS {
  if (finding.reason === 'merge') return MERGES[finding.how];
  if (finding.reason === 'order') return finding.shutsIn ? 'hintShutIn' : 'hintOrder';
  return ({ risk: 'hintRisk', corner: 'hintCorner', room: 'hintRoom' } as const)[finding.reason];
}

/** A hint marks no tiles, so a run that starts in the middle of an edge would not look like order. */
function isPlainToSee(finding: Finding, board: Board): boolean {
  if (finding.reason !== 'order' || finding.shutsIn) return true;
  const [{ row, column }] = finding.tiles;
  return [0, board.length - 1].includes(row) && [0, board[0].length - 1].includes(column);
}

/** The reason that speaks against the most other moves, and of several such the weightiest. */
export function reasonForHint(position: Position, better: Direction, rules: GameRules): LazyText | undefined {
  const objections = DIRECTIONS.flatMap((worse) =>
    explain(position, { worse, better }, rules)
      .filter((finding) => isPlainToSee(finding, position.board))
      .map((finding, rank) => ({ worse, finding, rank })),
  );
  const reachOf = ({ reason }: Finding) =>
    objections.filter(({ finding }) => finding.reason === reason).length;
  const chosen = [...objections]
    .sort((a, b) => reachOf(b.finding) - reachOf(a.finding) || a.rank - b.rank)
    .at(0);
  if (!chosen) return;
  const key = keyOf(chosen.finding);
  return (texts) => {
    const [first, second] = chosen.finding.tiles.map(({ value }) => texts.tile(value));
    return texts.translate(key, ENGLISH_HINTS[key], {
      other: texts.get(chosen.worse),
      large: first,
      first,
      second,
    });
  };
}
