import { resolveRules } from '../../../src/engine/resolve-rules.js';
import { acrossDifficulties, readSampling, readSetup } from '../experiments/setup.js';
import { timeLeft } from '../views/estimate.js';
import { number } from '../views/format.js';
import { byId } from './dom.js';
import { clearError, form, formValues, prepareForm, showError } from './form.js';
import { play } from './play.js';
import { runInWorkers } from './pool.js';

const cancelButton = byId<HTMLButtonElement>('cancel');
const progress = byId<HTMLProgressElement>('progress');
const status = byId('status');
const estimate = byId('estimate');

let current: AbortController | undefined;

function showState(text: string, running: boolean): void {
  status.textContent = text;
  estimate.textContent = '';
  // A button that is disabled while it has the focus would strand a keyboard user.
  if (!running && document.activeElement === cancelButton) byId('run').focus();
  cancelButton.disabled = !running;
}

/** Replaces the run in progress, unless the form holds a bad value. */
async function runForm(): Promise<void> {
  const values = formValues();
  const setups = acrossDifficulties(readSetup(values));
  const sampling = readSampling(values);
  const jobs = [...setups.map((setup) => ({ setup })), { sampling }];
  const games = number(setups.length * setups[0].games);

  current?.abort();
  const { signal } = (current = new AbortController());
  progress.value = 0;
  showState(`Playing ${games} games…`, true);
  const startedAt = performance.now();
  const onProgress = (share: number) => {
    progress.value = share;
    estimate.textContent = timeLeft(share, performance.now() - startedAt);
  };
  try {
    const [results, { showResults }] = await Promise.all([
      runInWorkers(jobs, { signal, onProgress }),
      // The plot library is most of the page's weight, so it loads while the workers run.
      import('./results.js'),
    ]);
    signal.throwIfAborted();
    await showResults(
      results.flatMap((result) => ('outcome' in result ? result.outcome : [])),
      results.flatMap((result) => ('patterns' in result ? result.patterns : [])),
      sampling,
    );
    if (!signal.aborted) showState(`Done: ${games} games.`, false);
  } catch (error) {
    if (signal.aborted) return;
    stop('The run failed.');
    throw error;
  }
}

function stop(reason: string): void {
  current?.abort();
  progress.value = 0;
  showState(reason, false);
}

const playForm = async (): Promise<void> => await play(resolveRules(formValues()));

function attempt(action: () => Promise<void>): void {
  clearError();
  action().catch(showError);
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  attempt(runForm);
});
cancelButton.addEventListener('click', () => stop('Cancelled.'));
byId('play').addEventListener('click', () => attempt(playForm));

prepareForm();
attempt(runForm);
