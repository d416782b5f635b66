import puppeteer from 'puppeteer-core';
import { CHROMIUM_ARGS, chromiumPath } from '../../scripts/chromium.mjs';

export const launchChromium = async (args = []) =>
  puppeteer.launch({
    executablePath: await chromiumPath(),
    args: [...CHROMIUM_ARGS, ...args],
    protocolTimeout: 90_000,
  });
