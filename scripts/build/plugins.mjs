// Rollup plugins that turn the modules of lib/ into files that need no bundler.
import { resolve } from 'node:path';

const SCRIPT_PLATFORM = resolve('lib/platform/script');

/** Swaps in the ways of loading chunks, starting workers and trusting text that belong to the script. */
export const withoutBundler = {
  name: 'without-bundler',
  resolveId(source, importer) {
    if (importer?.startsWith(SCRIPT_PLATFORM)) return;
    const [, file] = source.match(/\/platform\/((?:chunks|workers|trust)\.js)$/) ?? [];
    return file && resolve(SCRIPT_PLATFORM, file);
  },
};

/** Gives Lit our Trusted Types policy. src/platform/script/trust.ts says why. */
export const withOurPolicy = {
  name: 'with-our-policy',
  transform(code, id) {
    if (!/lit-html[\\/]lit-html\.js$/.test(id)) return;
    const litPolicy = /\w+\.createPolicy\("lit-html",\{.*?\}\)/;
    if (!litPolicy.test(code)) this.error('lit-html no longer makes its policy as this plugin expects');
    const ours = JSON.stringify(resolve(SCRIPT_PLATFORM, 'trust.js'));
    return `import { trust as ourPolicy } from ${ours};${code.replace(litPolicy, 'ourPolicy')}`;
  },
};
