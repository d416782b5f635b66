import { css } from 'lit';

// One grid that answers to the frame's width and height. The board takes whatever the other rows leave.
export const layoutStyles = css`
  /* The largest board with square cells that fits into a room. The pitch is a cell and one gap, and the rim the usual gap's share of it. */
  .game,
  .stage {
    --_rim: (0.12 * var(--_size) / (var(--_size) + 0.88));
    --_usual-pitch: min(
      var(--_room-x) / (var(--_across) + var(--_rim)),
      var(--_room-y) / (var(--_down) + var(--_rim))
    );
    --_outer-gap: var(--game-2048-gap, (var(--_rim) * var(--_usual-pitch)));
    --_pitch: min(
      (var(--_room-x) - var(--_outer-gap)) / var(--_across),
      (var(--_room-y) - var(--_outer-gap)) / var(--_down)
    );
    --_board-x: calc(var(--_pitch) * var(--_across) + var(--_outer-gap));
    --_board-y: calc(var(--_pitch) * var(--_down) + var(--_outer-gap));
  }
  .game {
    --_edge: min(3cqmin, 1em);
    --_room-x: (100cqw - 2 * var(--_edge));
    --_room-y: (100cqh - 2 * var(--_edge));
    display: grid;
    grid-template: min-content auto minmax(0, var(--_board-y)) / minmax(0, 1fr);
    align-content: center;
    height: 100%;
    padding: var(--_edge);
  }
  .bare .game {
    --_edge: 0px;
  }
  .header {
    grid-row: 1;
  }
  /* The message shows the score and the top tile, and the final board needs the room. */
  .ended .stats,
  .game.ended .legend {
    display: none;
  }
  .ended .toolbar .new {
    flex: 0 0 var(--_touch);
  }
  .toolbar {
    grid-row: 2;
  }
  .board-area {
    grid-area: 3 / 1;
    display: grid;
    place-items: center;
    container-type: size;
  }
  .stage {
    --_room-x: 100cqw;
    --_room-y: 100cqh;
    position: relative;
    width: var(--_board-x);
    height: var(--_board-y);
    container-type: size;
  }

  /* The rows under the board. Each may be there or not. */
  .legend {
    grid-row: 4;
  }
  /* Holds the legend's place while it loads. */
  .legend-space {
    grid-row: 4;
    height: 2.75em;
  }
  .dock {
    grid-row: 5;
    max-height: 58cqh;
    margin-top: calc(var(--_space) * 1.5);
    overflow: auto;
  }
  .status {
    grid-row: 6;
  }
  .pad {
    grid-row: 7;
  }
  /* It holds its place while its buttons load. */
  .power-ups {
    grid-row: 8;
    height: 3.5em;
  }
  .game.low .toolbar {
    grid-row: 9;
  }

  .empty .header {
    position: absolute;
    inset-inline: var(--_edge);
    opacity: 0;
  }
  /* The empty board stands where the game's will. */
  @container frame (aspect-ratio < 1.1) {
    .empty .game {
      padding-block: calc(var(--_edge) + var(--_above)) calc(var(--_edge) + var(--_below));
    }
  }

  /* The gap above the board is otherwise the toolbar's. */
  @container frame (aspect-ratio < 1.1) {
    .low .header {
      margin-bottom: 0.5em;
    }
    .game.low .toolbar {
      padding-bottom: 0.25em;
    }
  }

  /* Over an ending, the title shares the toolbar's row. */
  @container frame (aspect-ratio < 1.1) {
    .ended .header,
    .ended .toolbar {
      grid-area: 2 / 1;
      min-height: 0;
    }
    .ended .header {
      padding-inline-end: 190px;
    }
    .ended .title {
      font-size: 1.25em;
    }
  }
  @container frame (width < 20em) {
    .ended .header {
      display: none;
    }
  }

  /* Where height is short, the board comes before advice. */
  @container frame (aspect-ratio > 0.9) and (aspect-ratio < 1.1) {
    .game .status.idle,
    .game.docked .header,
    .game:is(.crowded, .docked) :is(.title, .legend) {
      display: none;
    }
    .game .header {
      min-height: 0;
    }
  }

  /* A wide box: all the rest stands beside the board. */
  @container frame (aspect-ratio >= 1.1) {
    .game:not(.alone) {
      --_aside: clamp(4.75em, 25cqw, 12em);
      --_room-x: (100cqw - 3 * var(--_edge) - var(--_aside));
      grid-template:
        min-content auto minmax(0, 1fr) auto minmax(0, auto) repeat(4, auto) / var(--_board-x)
        minmax(0, 22em);
      column-gap: var(--_edge);
      justify-content: center;
      align-content: stretch;
    }
    .game:is(.docked, .crowded) {
      --_aside: clamp(8.5em, 36cqw, 16em);
    }
    .game.ended {
      --_aside: clamp(8.5em, 48cqw, 17em);
    }
    .game:not(.alone) :is(.header, .toolbar, .legend-space, .legend, .dock, .status, .pad, .power-ups) {
      grid-column: 2;
    }
    .game:not(.alone) .board-area {
      grid-row: 1 / -1;
    }
    .game .dock {
      max-height: none;
    }
    .game .ending {
      grid-row: 3 / 6;
      max-height: 22em;
    }
  }
  /* Room for three buttons in a row. */
  @container frame (aspect-ratio >= 1.1) and (30em <= width < 35em) {
    .game:not(.docked, .crowded) {
      --_aside: 8.75em;
    }
  }
  @container frame (aspect-ratio >= 1.1) and (height < 28em) {
    .game.crowded :is(.title, .status.idle) {
      display: none;
    }
  }
  @container frame (aspect-ratio >= 1.1) and (height < 22em) {
    .game .status.idle,
    .game.crowded .legend {
      display: none;
    }
  }
  /* In so small a column, the buttons and the status need the room. The board shows the top tile anyway. */
  @container frame (aspect-ratio >= 1.1) and ((height < 18em) or ((height < 28em) and (width < 36em))) {
    .game :is(.title, [part='top-tile']),
    .game.crowded .legend {
      display: none;
    }
  }
  @container frame (aspect-ratio >= 1.1) and (height < 28em) {
    .game:is(.docked, .crowded) .box:first-child {
      flex-basis: 3.5em;
    }
  }
  @container frame (aspect-ratio >= 1.1) and ((height < 20em) or (width < 36em)) {
    .game.docked .header {
      display: none;
    }
  }
`;
