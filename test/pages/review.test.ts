import { it } from 'node:test';
import { inGame, SCRIPT, TAG, untilGame, untilText, useBrowser } from '../support/visits.js';

const web = useBrowser();

it('says that a review could not be loaded, and tries again when asked', async () => {
  web.site.refuse = /weights/;
  const page = await web.visit(SCRIPT + TAG);
  await inGame(page, (game) => {
    for (const direction of ['left', 'down', 'right']) game.move(direction);
    game.endGame();
    return game.openPanel('review');
  });
  await untilText(page, 'could not be loaded');
  web.site.refuse = undefined;
  await page.click('game-2048 >>> .dialog .primary');
  await untilGame(page, (game) => game.shadowRoot.querySelector('.review[aria-busy=false]'));
});
