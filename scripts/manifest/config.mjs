import { customElementVsCodePlugin } from 'custom-element-vs-code-integration';
import { publicSurface } from './public-surface.mjs';

export default {
  globs: ['src/element.ts', 'src/options/options-element.ts'],
  outdir: 'lib',
  packagejson: false,
  plugins: [publicSurface(), customElementVsCodePlugin({ outdir: 'lib', hideLogs: true })],
};
