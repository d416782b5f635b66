import puppeteer from 'puppeteer-core';
import { CHROMIUM_ARGS, chromiumPath, onPath } from '../../scripts/chromium.mjs';

const launch = (executablePath, args = []) =>
  puppeteer.launch({ executablePath, args: [...CHROMIUM_ARGS, ...args], protocolTimeout: 90_000 });

export const launchChromium = async (args?) => launch(await chromiumPath(), args);

/** Chromium's headless shell, where it is installed, opens a window at about half the cost. */
export const launchShell = async () => launch(onPath('chromium-headless-shell') ?? (await chromiumPath()));
