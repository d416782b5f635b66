// Which of the script's chunks a design needs. The learned weights are never among them.
import { languageOf, toLocale } from '../../src/i18n/match.js';
import { CHUNKS_OF_CONTROL } from '../../src/loading/needs.js';
import type { Checked } from './design.js';

export function chunksFor({ game }: Checked): string[] {
  const chunks = [
    // Puzzles bring their own hints, and have neither autoplay nor a review.
    ...game.controls
      .flatMap((control) => CHUNKS_OF_CONTROL[control] ?? [])
      .filter((chunk) => !game.puzzles || chunk === 'legend'),
    ...(game.puzzles ? ['puzzles', 'panels', 'celebration'] : []),
    (game.cheat || game.replay || game.migrateOriginal) && 'panels',
    game.autoplay && !game.puzzles && 'assistant',
    // A reader can turn the sound on in Settings.
    (game.sound || game.controls.includes('settings')) && 'sound',
    game.target !== 'none' && 'celebration',
    languageOf(toLocale(game.lang)),
  ];
  return [...new Set(chunks)].filter((chunk) => typeof chunk === 'string').sort();
}
