import { LINK_MARK } from '../../controllers/links.js';
import { bareCode, readCode } from '../../engine/read-code.js';
import type { GameModel } from '../../engine/model.js';
import { readOriginalSave } from '../../engine/original-save.js';
import { inSlices } from './slices.js';

/** The code in a link, even with the shared text still around it, or the text itself. */
function codeIn(text: string): string {
  const bare = bareCode(text);
  const mark = bare.replace(/%(23|3d)/gi, decodeURIComponent).split(LINK_MARK);
  if (mark.length > 1) return mark.pop()!.replace(/%(20|0a|0d|22)/gi, '');
  // Where a link wasn't possible, the bare code is shared on a line of its own after the result.
  const start = text.search(/^g\d+-/m);
  return start > 0 && !/^g\d+-/.test(bare) ? text.slice(start) : bare;
}

/** Reads a game code, a share link or a save of the original, in slices that leave the page responsive. */
export async function readGame(text: string): Promise<GameModel> {
  if (typeof text === 'string' && /^\s*{/.test(text)) return readOriginalSave(text);
  return inSlices(readCode(codeIn(text)));
}
