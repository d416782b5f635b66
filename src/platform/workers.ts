// For bundlers, which all know this form. The build of the script swaps in script/workers.ts.

/** The ways to start the AI's worker, to be tried in order. */
export const WORKER_STARTERS: (() => Worker)[] = [
  () => new Worker(new URL('../features/assistant/worker.js', import.meta.url), { type: 'module' }),
];
