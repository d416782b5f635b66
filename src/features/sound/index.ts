// The chunk that holds the sounds, and the vibration.
import type { Services } from '../../loading/services.js';
import type { Host } from '../../platform/host.js';
import { playSounds } from './play.js';
import { vibrateOnEvents } from './vibration.js';

/** Keeps a speaker for just as long as the sound is on and the element is in a page. */
export function attach(host: Host, { store, config }: Services): void {
  let playing: AbortController | undefined;

  function follow(): void {
    const isOn = config().sound && host.isConnected;
    if (isOn === !!playing) return;
    playing?.abort();
    playing = isOn ? new AbortController() : undefined;
    if (playing) playSounds(store, host, playing.signal);
  }

  host.addController({ hostUpdated: follow, hostDisconnected: follow });
  follow();
  vibrateOnEvents(store, config);
}
