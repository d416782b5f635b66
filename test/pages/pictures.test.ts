import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { inGame, untilShown, useBrowser } from '../support/visits.js';

const web = useBrowser();
const embed = (query) => web.open(`/dist/embed.html?${new URLSearchParams(query)}`);

describe('pictures in embed.html', () => {
  it('show under a strict policy, and are fetched with no referrer', async () => {
    web.site.headers = {
      'content-security-policy':
        "default-src 'self'; img-src 'self' data:; require-trusted-types-for 'script'",
    };
    const page = await embed({
      'tile-images': '/demo/classics/pictures/dots-{value}.svg',
      controls: 'legend',
    });
    await untilShown(page, '[part~=tile] img');
    await untilShown(page, '.legend img');

    const requested = page.waitForRequest((request) => request.url().includes('flower'));
    await inGame(page, (game) => void (game.tileImages = '/demo/classics/pictures/flower-{value}.svg'));
    assert.ok(!(await requested).headers().referer);
    assert.deepEqual(page.problems, []);
  });

  it('cannot make the page call anything but picture files on its own host', async () => {
    const page = await embed({ 'tile-images': '/account?{value}.png' });
    await untilShown(page, '[part~=tile]');
    assert.deepEqual(await inGame(page, (game) => game.tileImages), []);
    assert.ok(!web.site.requests.some((url) => url.startsWith('/account')));
  });
});
