const SLICE_MS = 5;

/** Unlike a timer, a message is not slowed down in a hidden tab. jsdom has only the timer. */
export const nextTask = (): Promise<unknown> =>
  new Promise((resolve) => {
    if (typeof MessageChannel === 'undefined') return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

/** Runs long work in slices that leave the page responsive. The work yields wherever it may be interrupted. */
export async function inSlices<Result>(work: Generator<void, Result>): Promise<Result> {
  let sliceStart = performance.now();
  let step = work.next();
  while (!step.done) {
    if (performance.now() - sliceStart >= SLICE_MS) {
      await nextTask();
      sliceStart = performance.now();
    }
    step = work.next();
  }
  return step.value;
}
