// Finds a Chrome or Chromium for the tests and benchmarks, or gets one.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';
import { ROOT, succeeds } from './run.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];
const cacheDir = join(ROOT, '.cache/browsers');
const isRoot = process.getuid?.() === 0;

export const CHROMIUM_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  // Each new window would start three more processes, which take over half the time of a short test.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
  // Chromium won't start as root with its sandbox on.
  ...(isRoot ? ['--no-sandbox'] : []),
];

export const onPath = (...names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

async function find() {
  const downloaded = await getInstalledBrowsers({ cacheDir });
  const places = [process.env.CHROME_PATH, onPath(...NAMES), ...USUAL_PLACES, downloaded[0]?.executablePath];
  return places.find((place) => place && existsSync(place));
}

function installFromDebian() {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return (
    isRoot &&
    existsSync('/etc/debian_version') &&
    succeeds('apt-get', ['update', '-qq'], { env }) &&
    succeeds('apt-get', ['install', '-y', '-qq', 'chromium'], { env, stdio: ['ignore', 'ignore', 'inherit'] })
  );
}

async function download() {
  const buildId = await resolveBuildId('chrome', detectBrowserPlatform(), 'stable');
  await install({ browser: 'chrome', buildId, cacheDir });
}

export async function chromiumPath() {
  if (!(await find())) installFromDebian();
  if (!(await find())) await download().catch(() => undefined);
  const path = await find();
  if (path) return path;
  console.error(
    'Install Chrome or Chromium (on Debian: sudo apt install chromium), or set CHROME_PATH to one.',
  );
  process.exit(1);
}
