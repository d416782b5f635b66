// Runs the game's script from the plugin's folder. A cache plugin may copy this file, join it to others or move it to the head.
(() => {
  const nonce = document.currentScript?.nonce ?? '';

  function load() {
    // A joined file may also be served on pages without a game.
    const link = document.getElementById('game-2048-script');
    if (link)
      document.head.append(Object.assign(document.createElement('script'), { nonce, src: link.href }));
  }

  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', load);
  else load();
})();
