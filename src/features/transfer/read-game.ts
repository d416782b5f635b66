import { CHECKSUM_LENGTH, withChecksum } from '../../engine/envelope.js';
import type { GameModel } from '../../engine/model.js';
import { readOriginalSave } from '../../engine/original-save.js';
import { bareCode, readCode } from '../../engine/read-code.js';
import { rewind } from '../../engine/rewind.js';
import { isClassic } from '../../engine/variant.js';
import type { Config } from '../../options/config.js';
import type { Replay } from '../../session/snapshot.js';
import { inSlices } from '../../platform/slices.js';

const CHECKSUM = /^[\da-f]+$/;
/** These two keep a long, damaged code quick to refuse. */
const MAX_TRAILING_LENGTH = 10_000;
const MAX_ENDS_TRIED = 16;
const QUOTED_SAVE = /^["'`\u201e\p{Pi}]\s*\{/u;

/** All from where the code starts: in a link, or after a shared result. */
function fromCodeOn(text: string): string {
  const bare = bareCode(text);
  const mark = bare.replace(/%(23|3d)/gi, decodeURIComponent).split(/#game-2048[=-]/);
  if (mark.length > 1) return mark.pop()!.replace(/%(20|0a|0d|22)/gi, '');
  const start = text.search(/\bg\d+-/);
  return start > 0 && !/^g\d+-/.test(bare) ? bareCode(text.slice(start)) : bare;
}

/** A wrapped code has spaces in it, so only its checksum tells where it ends and the words after it begin. */
function upToChecksum(text: string): string {
  const [run] = /^[\w-]*/.exec(text)!;
  const shortest = Math.max(CHECKSUM_LENGTH, run.length - MAX_TRAILING_LENGTH);
  for (let end = run.length, tried = 0; end > shortest && tried < MAX_ENDS_TRIED; end--) {
    const bodyEnd = end - CHECKSUM_LENGTH;
    if (!CHECKSUM.test(run.slice(bodyEnd, end))) continue;
    const code = run.slice(0, end);
    if (withChecksum(run.slice(0, bodyEnd)) === code) return code;
    tried++;
  }
  return text;
}

/** A browser's console shows the original's save in quotes, and may escape those within. */
function originalSaveIn(text: string): string | undefined {
  if (text.startsWith('{')) return text;
  if (QUOTED_SAVE.test(text)) return text.slice(1, text.lastIndexOf('}') + 1).replaceAll('\\"', '"');
}

/** Reads a game code, a share link or a save of the original, in slices that leave the page responsive. */
export async function readGame(text: string): Promise<GameModel> {
  const save = typeof text === 'string' ? originalSaveIn(text.trim()) : undefined;
  if (save !== undefined) return readOriginalSave(save);
  return inSlices(readCode(upToChecksum(fromCodeOn(text))));
}

/** The page's script may count on a square board of doubling tiles, so a player can bring another only where the page asks. */
export const mayPlayerOpen = ({ rules }: GameModel, config: Config): boolean =>
  config.welcomesVariants || isClassic(rules);

/** A replay opens at the end of its game, which is what its player shared. */
export const replayOf = (whole: GameModel): Replay => ({ whole, shown: rewind(whole, whole.moves) });
