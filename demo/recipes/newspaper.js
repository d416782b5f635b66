/* global sync, logIn, logOut */
const [game, news, consent, logout] = ['game', 'news', 'consent', 'logout'].map((id) =>
  document.getElementById(id),
);

function showNews() {
  const { puzzle, moves } = game.state;
  if (puzzle) news.textContent = `No. ${puzzle.number} · Moves ${moves} · Par ${puzzle.par}`;
}
game.addEventListener('gamechange', showNews);

const followConsent = () => (game.noSave = !(consent.checked = localStorage.getItem('consent') === 'true'));
consent.addEventListener('change', () => {
  localStorage.setItem('consent', consent.checked);
  if (!consent.checked) game.clearProgress();
  followConsent();
  sync(game);
});
addEventListener('storage', followConsent);
followConsent();

const track = (name, facts) =>
  game.noSave || navigator.sendBeacon('/analytics', JSON.stringify({ name, ...facts }));
let shownAt = 0;
game.addEventListener(
  'move',
  ({ detail }) => detail.state.moves === 1 && track('started', detail.state.puzzle),
);
game.addEventListener('win', ({ detail }) => track('solved', detail.state.puzzle));
game.addEventListener('share', ({ detail }) => track('shared', { method: detail.method }));
document.addEventListener('visibilitychange', ({ timeStamp }) => {
  if (document.hidden) track('time', { seconds: Math.round((timeStamp - shownAt) / 1000) });
  shownAt = timeStamp;
  sync(game);
});

game.addEventListener('gameover', () => sync(game));
logout.addEventListener('submit', (event) => {
  event.preventDefault();
  logOut(game).finally(() => logout.submit());
});
logout.hidden = !game.dataset.account;
customElements.whenDefined('game-2048').then(() => {
  showNews();
  if (game.dataset.account) return logIn(game, game.dataset.account);
});
