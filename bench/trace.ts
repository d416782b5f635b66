export const TASK_TRACE = { categories: ['disabled-by-default-devtools.timeline'] };

/** Of each task of a page's main thread, in ms. On a busy machine a task also waits for its turn, which its thread's own time leaves out. */
export function taskTimes(trace: Uint8Array): number[] {
  const { traceEvents } = JSON.parse(Buffer.from(trace).toString());
  const threads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(({ tid }) => tid);
  const tasks = traceEvents.filter(({ name, tid }) => name === 'RunTask' && threads.includes(tid));
  return tasks.map(({ tdur = 0 }) => tdur / 1000);
}

export const mostThreadMs = (trace: Uint8Array): number => Math.round(Math.max(...taskTimes(trace)));
