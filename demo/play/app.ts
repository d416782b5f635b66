// What makes the page an app: installing it, its service worker, and the way to a newer build.
import { Workbox } from 'workbox-window';

function offer(id: string, action: () => void): void {
  const button = document.getElementById(id)!;
  button.hidden = false;
  button.onclick = () => {
    button.hidden = true;
    action();
  };
}

export function offerInstalling(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offer('install', () => (event as Event & { prompt(): void }).prompt());
  });
}

/** A newer build waits until the player asks for it, or has closed every tab. */
export function workOffline(): void {
  // There is none without HTTPS, and the page then plays online.
  if (!('serviceWorker' in navigator)) return;
  const worker = new Workbox('service-worker.js');
  worker.addEventListener('waiting', () => offer('update', () => worker.messageSkipWaiting()));
  // Every tab reloads, since the files of its own build are gone. The game saves as its page is left.
  worker.addEventListener('controlling', ({ isUpdate, isExternal }) => {
    if (isUpdate || isExternal) location.reload();
  });
  // An installed app may be left open for weeks. With no connection, there is nothing to find.
  document.addEventListener('visibilitychange', () => document.hidden || worker.update().catch(() => {}));
  void worker.register();
}
