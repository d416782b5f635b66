// The box that a game will take: a square, and the rows around it that its attributes ask for.
// A test holds it to the real one. In print there is no box, but only the fallback text.

const naming = (...tests: string[]): string =>
  `:is(${tests.map((test) => `[controls${test} i],[data-controls${test} i]`).join()})`;

const TOOLS = ['no-', 'all', 'new', 'undo', 'hint', 'autoplay', 'share', 'settings', 'help', 'stats', 'full'];
const WITHOUT_TOOLBAR = `:is([controls],[data-controls]):not([controls=''],[cheat],${naming(...TOOLS.map((tool) => `*=${tool}`))})`;

/** Any rule of the page's wins over these, as it does over the game's own. */
const rule = (which: string, style: string, pseudo = ''): string =>
  `:where(game-2048:not(:defined,[hidden])${which})${pseudo}{${style}}`;

export const PLACEHOLDER = [
  '@media screen{',
  rule('', 'display:block;box-sizing:border-box;width:100%;max-width:480px;overflow:hidden;--_rows:160px'),
  rule(WITHOUT_TOOLBAR, '--_rows:104px'),
  rule(naming('=all'), '--_pad:93px'),
  rule(`${naming('*=legend')}:not(${naming('*=no-')})`, '--_legend:44px'),
  rule('[bare]:not([bare=false i])', '--_rows:0px;--_pad:0px;--_legend:0px'),
  rule(`${naming('*=pad')}:not(${naming('*=no-')})`, '--_pad:93px'),
  rule(
    '',
    'content:"";float:left;padding-top:min(100% + var(--_rows) + var(--_pad,0px) + var(--_legend,0px),max(100svh,200px))',
    '::before',
  ),
  `@media (max-height:500px){${rule('', 'max-width:720px')}}}`,
].join('');
