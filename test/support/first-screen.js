import { inGame, untilShown } from './visits.js';

export const WINDOWS = [
  { width: 1366, height: 650 },
  { width: 375, height: 667, hasTouch: true, isMobile: true },
  { width: 667, height: 375, hasTouch: true, isMobile: true },
];

/** Plays to the end. A puzzle is solved, and a game with a prize is played until it is won. */
export async function finish(page) {
  await inGame(page, (game) => void (game.seed ||= 'first screen'));
  await page.evaluate("document.querySelector('#start')?.click()");
  await inGame(page, async (game) => {
    const needsWin = !!game.querySelector('[slot=prize]');
    for (let turn = 0; turn < 5000 && (needsWin ? !game.state.won : game.state.status !== 'over'); turn++) {
      if (game.state.status === 'over') game.newGame();
      game.move(game.puzzles ? await game.hint() : ['left', 'down', 'right', 'up'][turn % 4]);
    }
  });
  await untilShown(page, '[part=message]');
  await inGame(page, (game) => game.shadowRoot.getAnimations().forEach((animation) => animation.cancel()));
}

/** Whatever of the game, and of the page's own controls for it, takes scrolling to see. */
export const outOfView = (page) =>
  inGame(page, (game) => {
    const own = game.shadowRoot.querySelectorAll('[part=frame], [part=board], [part=message], button');
    const added = document.querySelectorAll(
      'game-2048 :is(input, button, [slot]), main > label, .buttons, body > header button',
    );
    const nameOf = (element) => element.getAttribute('part') ?? element.outerHTML.slice(0, 40);
    const isOutside = (element) => {
      const { top, left, bottom, right } = element.getBoundingClientRect();
      return top < -1 || left < -1 || bottom > innerHeight + 1 || right > innerWidth + 1;
    };
    const scrolls = (element) => element.scrollHeight > element.clientHeight + 1;
    const faults = [
      ...[...own, ...added].filter(isOutside).map((element) => `${nameOf(element)} is outside`),
      ...[...game.shadowRoot.querySelectorAll('.dock, [part=message]')]
        .filter(scrolls)
        .map((element) => `${nameOf(element)} scrolls`),
    ];
    const { offsetWidth } = game.shadowRoot.querySelector('[part=board]');
    return offsetWidth < 140 ? [...faults, `the board is only ${offsetWidth} px`] : faults;
  });
