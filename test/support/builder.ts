import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname } from 'node:path';
import { unzipSync } from 'fflate';
import { inGame, playByKeys, playThroughReview, pressButton, untilShown, untilText } from './visits.js';

/** Makes some choices on the builder's page, and gives its snippet of one kind. */
export async function buildSnippet(page, kind) {
  await page.locator('[name=size]').fill('5');
  await page.select('[name=theme]', 'dark');
  await page.type('[name=tile-labels]', 'A&B, "[x]"');
  await page.click('[value=undo]');
  await page.click('[name=sound]');
  await chooseColour(page, 'accent', '#ffaa00');
  await page.click(`[value=${kind}]`);
  return snippetOf(page);
}

export const snippetOf = (page) => page.$eval('#snippet', (snippet) => snippet.textContent);

export const chooseColour = (page, name, colour) =>
  page.$eval(
    `[name=${name}]`,
    (field, value) => {
      field.value = value;
      field.dispatchEvent(new Event('input', { bubbles: true }));
    },
    colour,
  );

export const choicesOf = (game) => [
  game.state.rules.size,
  game.theme,
  game.tileLabels,
  game.controls.includes('undo'),
  game.sound,
  getComputedStyle(game).getPropertyValue('--game-2048-accent'),
];

export const CHOSEN = [5, 'dark', ['A&B', '"[x]"'], false, true, '#ffaa00'];

/** Presses the builder's button for one block of HTML, and gives what that has copied. */
export async function copyBlock(page) {
  await page.evaluate('void (navigator.clipboard.writeText = async (text) => (window.copied = text))');
  await page.locator('[value=block]').click();
  await page.locator('#length ~ p #copy').click();
  return (await page.waitForFunction('window.copied')).jsonValue();
}

/** A game that is soon over, with the same mistakes each time. */
export const SHORT_GAME = { size: '3', seed: 'paste' };

/** Uses each part that a block with the usual buttons holds. */
export async function playBlock(page) {
  await playByKeys(page);
  if (!(await inGame(page, (game) => game.hint()))) throw new Error('there was no hint');
  await pressButton(page, 'help');
  await untilText(page, 'Version');
  await page.keyboard.press('Escape');
  await playThroughReview(page);
}

/** Keeps in `window.saved` what the page would download. */
export const catchDownloads = (page) =>
  page.evaluate(() => {
    HTMLAnchorElement.prototype.click = async function () {
      const reader = new FileReader();
      reader.onload = () => (window.saved = reader.result);
      reader.readAsDataURL(await (await fetch(this.href)).blob());
    };
  });

export const downloaded = async (page) =>
  Buffer.from((await (await page.waitForFunction('window.saved')).jsonValue()).split(',')[1], 'base64');

/** Gives the folder, which lasts as long as the test. */
export function unpack(zip, test) {
  const folder = mkdtempSync(`${tmpdir()}/builder-`);
  test.after(() => rmSync(folder, { recursive: true }));
  for (const [name, bytes] of Object.entries(unzipSync(zip))) {
    if (name.endsWith('/')) continue;
    mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
    writeFileSync(`${folder}/${name}`, bytes);
  }
  return folder;
}

/** The frame that holds the game, once its address has this in it. */
export async function gameFrame(page, wanted = '', file = 'preview.html') {
  const frame = await page.waitForFrame(
    (inner) => inner.url().includes(file) && inner.url().includes(wanted),
  );
  await untilShown(frame, '[part=board]');
  return frame;
}

const RELATIVE_COLOURS = '(color:color(from light-dark(red,red) srgb r g calc(b/2)))';

/** The script as a browser without relative colours reads it. */
export function withoutRelativeColours() {
  const script = readFileSync('dist/game-2048.js', 'utf8');
  if (!script.includes(RELATIVE_COLOURS)) throw new Error('the script has another condition');
  return script.replaceAll(RELATIVE_COLOURS, '(color:no-such-colour)');
}

/** Hex colours of each length, with which a theme's own text or accent can't be read. */
export const HARD_COLOURS = [
  { background: '#222' },
  { accent: '#ffd700' },
  { accent: '#FD0c', background: '#000d' },
  { accent: '#00008080', background: '#ffc0cbf0', theme: 'dark' },
  { accent: '#777777', background: '#777777' },
  { accent: '#ffd700', background: '#0007' },
  { accent: '#000080', color: '#eeeeee' },
];

/** The least contrast of a game's text, its accented text and its main button, in a page or a frame. */
export async function leastContrast(page) {
  await untilShown(page, '[part=board]');
  return inGame(page, (game) => {
    const frame = game.shadowRoot.querySelector('.frame');
    const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
    const ground = ['var(--_paper)', 'var(--_background)'];
    const samples = [
      [...ground, 'var(--_color)'],
      [...ground, 'var(--_accent-text)'],
      [...ground, 'var(--_accent)', 'var(--_on-accent)'],
    ];
    const ratios = samples.map((layers) => {
      const [under, text] = layers
        .map((colour) => {
          const probe = frame.appendChild(document.createElement('span'));
          probe.style.color = colour;
          canvas.fillStyle = getComputedStyle(probe).color;
          probe.remove();
          canvas.fillRect(0, 0, 1, 1);
          const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((byte) =>
            byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
          );
          return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
        })
        .slice(-2);
      return Math.max(under / text, text / under);
    });
    return Math.min(...ratios);
  });
}
