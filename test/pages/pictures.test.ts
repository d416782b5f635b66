import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { inGame, SCRIPT, untilShown, useBrowser } from '../support/visits.js';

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

describe('pictures', () => {
  it('are not fetched for a tile that cannot appear', async () => {
    const fetched = new Set();
    const page = await web.visit(
      `${SCRIPT}<game-2048 position="32 32/0 0" target="64" after-win="stop" spawn-ratio="1:0"
        tile-images="/demo/classics/pictures/dots-{value}.svg"></game-2048>`,
      {
        prepare: (tab) => tab.on('request', (request) => fetched.add(request.url().match(/dots-(\d+)/)?.[1])),
      },
    );
    await inGame(page, (game) => game.move('left'));
    await untilShown(page, '[part=message] img');
    await untilShown(page, '[part~=tile-2] img');
    assert.deepEqual([...fetched].filter(Boolean).sort(), ['2', '32', '64']);
  });
});
