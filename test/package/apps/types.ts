import 'game-2048-element';
import { createPlayer } from 'game-2048-element/ai';
import { Game2048 } from 'game-2048-element/element';
import { type Direction, Game } from 'game-2048-element/engine';
import type { Game2048Props } from 'game-2048-element/jsx';
import { dailyPuzzle, solve } from 'game-2048-element/puzzles';

const game: Game2048 = document.createElement('game-2048');
game.size = '5x5';
export const size: number = game.size;
export const best: Direction | null = (await createPlayer({ size })).bestMove(new Game({ size }).state.board);

export const solution: Direction[] | null = solve(dailyPuzzle('2026-01-01').position);
export const stars: number | undefined = game.state.puzzle?.stars ?? game.stats.puzzles['1'].stars;

game.addEventListener('merge', ({ detail }) => detail.value.toFixed() + detail.state.best);
game.addEventListener('click', ({ clientX }) => clientX);

export const props: Game2048Props = { 'data-controls': 'no-undo' };

// @ts-expect-error There is no such direction.
game.move('north');
// @ts-expect-error A win has no direction.
game.addEventListener('win', ({ detail }) => detail.direction);
