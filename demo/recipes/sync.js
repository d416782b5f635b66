// The tag starts with storage-key="guest". Each account has a key of its own, and one text on the server.
/* exported sync, logIn, logOut */

// The browser's other tabs follow each login and logout.
const tabs = new BroadcastChannel('account');
tabs.onmessage = ({ data }) => (document.querySelector('game-2048').storageKey = data);
const switchTo = (game, key) => tabs.postMessage((game.storageKey = key));

async function sync(game, tries = 5) {
  const key = game.storageKey;
  if (key === 'guest' || game.noSave) return;
  const url = `/progress/${encodeURIComponent(key)}`;
  const stored = await fetch(url, { cache: 'no-store' });
  const text = await stored.text();
  if (game.storageKey !== key) throw new Error('The account has changed');
  if (stored.ok) await game.importProgress(text);
  // The server refuses this with 412 if another device has uploaded meanwhile.
  const headers = stored.ok ? { 'If-Match': stored.headers.get('ETag') } : { 'If-None-Match': '*' };
  const { ok, status } = await fetch(url, { method: 'PUT', headers, body: game.exportProgress() });
  if (status === 412 && tries > 1) return sync(game, tries - 1);
  if (!ok) throw new Error(`${url} answered ${status}`);
}

async function logIn(game, account) {
  const played = game.storageKey === 'guest' && game.exportProgress();
  switchTo(game, `account-${account}`);
  if (played) {
    await game.importProgress(played);
    await Object.assign(document.createElement('game-2048'), { storageKey: 'guest' }).clearProgress();
  }
  await sync(game);
}

// If the upload fails, the progress waits under the account's key for its next login.
const logOut = (game) =>
  sync(game)
    .then(() => game.clearProgress())
    .finally(() => switchTo(game, 'guest'));
