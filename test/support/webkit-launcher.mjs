import { startWebKit } from './webkit.mjs';

const KEYS = {
  Backspace: '\ue003',
  Tab: '\ue004',
  Enter: '\ue006',
  Shift: '\ue008',
  Control: '\ue009',
  Alt: '\ue00a',
  Meta: '\ue03d',
  Escape: '\ue00c',
  Space: ' ',
  Home: '\ue011',
  ArrowLeft: '\ue012',
  ArrowUp: '\ue013',
  ArrowRight: '\ue014',
  ArrowDown: '\ue015',
};

/** A launcher for the test runner. It passes for Puppeteer, so that the runner's key and mouse commands work. */
export function webkitLauncher() {
  let webkit;
  let active;

  const act = (source) => webkit.send('/actions', { actions: [source] });
  const keys = (...steps) =>
    act({
      type: 'key',
      id: 'keys',
      actions: steps.map(([type, key]) => ({ type, value: KEYS[key] ?? key })),
    });
  const pointer = (...actions) =>
    act({ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions });
  const moveTo = (x, y) => ({ type: 'pointerMove', x, y });
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));

  const keyboard = {
    down: (key) => keys(['keyDown', key]),
    up: (key) => keys(['keyUp', key]),
    press: (key) => keys(['keyDown', key], ['keyUp', key]),
    async type(text) {
      for (const letter of text) await keyboard.press(letter);
    },
  };
  const mouse = {
    move: (x, y) => pointer(moveTo(x, y)),
    down: () => pointer(down),
    up: () => pointer(up),
    click: (x, y) => pointer(moveTo(x, y), down, up),
  };

  return {
    name: 'WebKit',
    type: 'puppeteer',
    concurrency: 1,
    async startSession(id, url) {
      webkit ??= await startWebKit();
      active = id;
      await webkit.send('/url', { url });
    },
    async stopSession() {
      active = undefined;
      return {};
    },
    isActive: (id) => id === active,
    getBrowserUrl: () => webkit.send('/url'),
    getPage: () => ({ keyboard, mouse }),
    stop: async () => webkit?.close(),
  };
}
