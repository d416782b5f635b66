import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { examplesIn } from '../support/examples.js';
import { inGame, playByKeys, useBrowser } from '../support/visits.js';
import { buildApp, openApp, openHelp, storedKeys, untilOutput } from './server-rendering.js';

const web = useBrowser();
const [inBrowser, onServer] = examplesIn('docs/frameworks.md', 'jsx');

const reactApp = (source, start = 'hydrateRoot(app, <Root />)') =>
  buildApp({
    server: `${source}
      import { renderToString } from 'react-dom/server';
      process.stdout.write(renderToString(<Game />));`,
    client: `${source}
      import { StrictMode, useEffect as onMount } from 'react';
      import { createRoot, hydrateRoot } from 'react-dom/client';
      function Root() {
        onMount(() => void (window.isHydrated = true), []);
        return <StrictMode><Game /></StrictMode>;
      }
      ${start};`,
  });

describe('React, rendered on a server and hydrated', () => {
  it("honours the guide's noSave and spawnRatio, and hears moves", async () => {
    const page = await openApp(web, reactApp(onServer));
    assert.deepEqual(await inGame(page, (game) => [game.noSave, game.spawnRatio, game.tileLabels]), [
      true,
      '3:1',
      ['Egg', 'Hen'],
    ]);
    await playByKeys(page);
    await untilOutput(page, '1');
    await openHelp(page);
    assert.deepEqual([await storedKeys(page), page.problems], [[], []]);
  });

  it("lets the app's later props replace what the server wrote", async () => {
    const app = reactApp(`
      import 'game-2048-element';
      import { useState } from 'react';
      function Game() {
        const [agreed, setAgreed] = useState(false);
        return <>
          <button onClick={() => setAgreed(true)}>Agree</button><output>{String(agreed)}</output>
          <game-2048 noSave={!agreed} autoplayDelay={agreed ? undefined : 50} />
        </>;
      }`);
    const page = await openApp(web, app);
    assert.equal(await inGame(page, (game) => game.autoplayDelay), 50);
    await playByKeys(page);
    await page.click('#app > button');
    await untilOutput(page, 'true');
    assert.deepEqual(await inGame(page, (game) => [game.autoplayDelay, game.state.moves]), [500, 1]);
    assert.notDeepEqual(await storedKeys(page), []);
    assert.deepEqual(page.problems, []);
  });

  it('drops listener props and lists, as the guide warns', async () => {
    const page = await openApp(web, reactApp(inBrowser));
    assert.deepEqual(await inGame(page, (game) => game.tileLabels), []);
    await playByKeys(page);
    await openHelp(page);
    assert.equal(await page.$eval('output', (output) => output.textContent), '0');
  });
});

describe('React, rendered in the browser', () => {
  it('takes listener props and lists', async () => {
    const page = await openApp(web, reactApp(inBrowser, 'createRoot(app).render(<Root />)'));
    await playByKeys(page);
    await untilOutput(page, '1');
    assert.deepEqual([await inGame(page, (game) => game.tileLabels), page.problems], [['Egg', 'Hen'], []]);
  });
});
