import { getOrAdd } from './maps.js';

const warned = new WeakMap<object, Set<string>>();

/** Tells the page's developer of a problem, once for each element. */
export function warnOnce(host: object, problem: unknown): void {
  const message = `<game-2048>: ${problem instanceof Error ? problem.message : String(problem)}`;
  const said = getOrAdd(warned, host, () => new Set<string>());
  if (!said.has(message)) console.warn(message);
  said.add(message);
}
