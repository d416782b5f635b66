import type { GameEvent } from '../../session/events.js';
import type { Store } from '../../session/store.js';
import { type Note, tuneFor } from './tunes.js';

const MIDDLE_C_HZ = 261.63;
/** A sound that would come later than this is dropped: it would no longer belong to its move. */
const LATEST_MS = 250;
const SILENCE = 0.0001;

function playNote(context: AudioContext, { pitch, start, length, volume }: Note): void {
  const from = context.currentTime + start;
  const oscillator = context.createOscillator();
  const envelope = context.createGain();
  oscillator.type = 'triangle';
  oscillator.frequency.value = MIDDLE_C_HZ * 2 ** (pitch / 12);
  envelope.gain.setValueAtTime(SILENCE, from);
  envelope.gain.exponentialRampToValueAtTime(volume, from + 0.008);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, from + length);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(from);
  oscillator.stop(from + length);
}

/** Plays a widget's events until `signal` aborts. */
export function playSounds(store: Store, host: HTMLElement, signal: AbortSignal): void {
  let context: AudioContext | undefined;
  let heard: GameEvent[] = [];
  let timer = 0;

  /** Browsers suspend a context, and phones interrupt it, until a gesture resumes it. */
  const wake = async () => context && context.state !== 'running' && context.resume().catch(() => undefined);

  async function play(tune: Note[]): Promise<void> {
    const audio = (context ??= new AudioContext());
    const asked = performance.now();
    await wake();
    if (audio.state !== 'running' || performance.now() - asked > LATEST_MS) return;
    for (const note of tune) playNote(audio, note);
  }

  function hear(event: GameEvent): void {
    heard.push(event);
    if (event.type !== 'gamechange') return;
    const tune = tuneFor(heard);
    heard = [];
    if (!tune.length) return;
    void wake();
    clearTimeout(timer);
    // In a task of its own: opening the audio device is slow, and the move must not wait for it.
    timer = setTimeout(() => void play(tune).catch(() => undefined), context ? 0 : 30);
  }

  const unsubscribe = store.events.subscribe(hear);
  for (const type of ['pointerup', 'keydown']) host.addEventListener(type, wake, { capture: true, signal });
  signal.addEventListener('abort', () => {
    unsubscribe();
    clearTimeout(timer);
    void context?.close();
  });
}
