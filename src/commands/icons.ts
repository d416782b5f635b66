/** Stroked paths on a grid of 24. */
export const ICONS = {
  restart: 'M19 15a7.5 7.5 0 1 1 0-6M20 3v6h-6',
  undo: 'M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10h-5',
  bulb: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  play: 'M7 4v16l13-8z',
  pause: 'M8 5v14M16 5v14',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  bars: 'M6 20v-8M12 20V4M18 20v-11',
  sliders: 'M3 7h18M3 17h18M9 4v6M15 14v6',
  question: 'M8 8a4 4 0 1 1 6 3.5c-1 .5-2 1.5-2 3.5M12 20h0',
  pencil: 'M4 20l1-5L16 4l4 4L9 19z',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  shrink: 'M4 9h5V4M15 4v5h5M20 15h-5v5M9 20v-5H4',
  dots: 'M5 11.5v1M12 11.5v1M19 11.5v1M4.5 12h1M11.5 12h1M18.5 12h1',
  bricks: 'M0 8h24M0 16h24M12 0v8M6 8v8M18 8v8M12 16v8',
  arrow: 'M12 19V5M6 11l6-6 6 6',
};
