// What has been chosen so far, and where it is kept.
import { type Design, fromQuery, toQuery } from './design.js';
import { resized } from './drawing.js';
import type { Picture } from './picture-files.js';

/** Typing, or dragging a colour, shouldn't load a preview for each step. */
const SETTLE_MS = 200;

/** The ways to look at a design, each with its default first. */
export const VIEWS = {
  snippet: {
    script: 'Script tag',
    iframe: 'Iframe',
    shortcode: 'WordPress shortcode',
    block: 'One block of HTML',
    file: 'One HTML file',
  },
  load: { early: 'With the page', lazy: 'Load only when the game comes into view' },
  page: { light: 'Light page', dark: 'Dark page' },
  tiles: { start: 'New game', all: 'Every tile' },
  width: { wide: 'Wide', phone: 'Phone' },
};
export type View = keyof typeof VIEWS;
export type Kind = keyof typeof VIEWS.snippet;

interface State {
  design: Design;
  view: Design;
  /** The name of the saves in the snippet that was last copied or downloaded. */
  taken?: string;
  /** Kept in the tab's history. In the address, a stranger's link could put their own script into the snippet. */
  folder: string;
  /** Kept there too, since they are too large for an address. */
  pictures: Picture[];
  /** What has just happened, by the place where it shows. */
  notes: Partial<Record<'preset' | 'preview' | 'download' | 'result', string>>;
}

function read(): State {
  const query = new URLSearchParams(location.search);
  const views = [...query].filter(
    ([name, value]) => Object.hasOwn(VIEWS, name) && Object.hasOwn(VIEWS[name as View], value),
  );
  return {
    design: fromQuery(query),
    view: Object.fromEntries(views),
    taken: query.get('taken') ?? undefined,
    folder: '',
    pictures: [],
    notes: {},
    ...(history.state as Partial<State> | null),
  };
}

export const state = read();

const snapshot = () => ({ query: toQuery({ ...state.design, ...state.view }), pictures: state.pictures });

/** The design as it stood at the last pause. */
export let settled = snapshot();
let settling: number | undefined;

const changes = new EventTarget();
export const onChange = (draw: () => void): void => changes.addEventListener('change', draw);
export const redraw = (): void => void changes.dispatchEvent(new Event('change'));

export const chosen = (name: View): string => state.view[name] ?? Object.keys(VIEWS[name])[0];

function keep(): void {
  const { design, view, taken, folder, pictures } = state;
  const query = toQuery({ ...design, ...view, ...(taken && { taken }) });
  history.replaceState({ folder, pictures }, '', `${location.pathname}?${query}`.replace(/\?$/, ''));
}

export function changed(): void {
  state.notes = {};
  redraw();
  clearTimeout(settling);
  settling = setTimeout(() => {
    const next = snapshot();
    // A game that is being tried in the preview goes on while only the folder is typed.
    if (`${next.query}` !== `${settled.query}` || next.pictures !== settled.pictures) settled = next;
    keep();
    redraw();
  }, SETTLE_MS);
}

/** With no value, goes back to the default. */
export function set(name: string, value?: string): void {
  const { design } = state;
  if (value === undefined) delete design[name];
  else design[name] = value;
  const position = resized(design, name);
  if (position) design.position = position;
  else delete design.position;
  changed();
}

export function tell(place: keyof State['notes'], note: string): void {
  state.notes = { [place]: note };
  redraw();
}

export function markTaken(saveName = 'default'): void {
  state.taken = saveName;
  keep();
}

/** Leaves the design so far in the history, for Back. */
export function beginStep(): void {
  keep();
  history.pushState(history.state, '');
}

addEventListener('popstate', () => {
  Object.assign(state, read());
  changed();
});
