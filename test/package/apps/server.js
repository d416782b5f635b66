import 'game-2048-element';
import { createPlayer } from 'game-2048-element/ai';
import { Game2048 } from 'game-2048-element/element';
import { Game } from 'game-2048-element/engine';
import { solve } from 'game-2048-element/puzzles';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';

const { board } = new Game({ position: '2 4/0 0' }).state;
if (solve('4 4/0 0').length !== 1) throw new Error('the puzzles do not solve');
const player = await createPlayer({ size: 2 });
console.log(typeof Game2048, player.bestMove(board), renderToString(createElement('game-2048', { size: 5 })));
