// Runs the game's script from the plugin's folder. A cache plugin may copy this file, join it to others or move it to the head.
(() => {
  const nonce = document.currentScript?.nonce ?? '';

  /** `data-controls` has carried the value past any minifier. Left there, it would outrank what a site's script sets. */
  function restoreControls() {
    for (const game of document.querySelectorAll('game-2048[controls][data-controls]')) {
      if (!game.getAttribute('controls')) game.setAttribute('controls', game.dataset.controls);
      delete game.dataset.controls;
    }
  }

  function load() {
    restoreControls();
    // A joined file may also be served on pages without a game.
    const link = document.getElementById('game-2048-script');
    if (link)
      document.head.append(Object.assign(document.createElement('script'), { nonce, src: link.href }));
  }

  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', load);
  else load();
})();
