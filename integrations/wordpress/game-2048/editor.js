// The block in the editor: a live game, and its settings in the sidebar. PHP renders it for visitors.
(({ blocks, blockEditor, components, element, i18n }) => {
  const { createElement: make, useEffect, useRef } = element;
  const { __ } = i18n;
  const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => `${first + index}`);

  /** A list of choices, or the type of a free value. */
  const SETTINGS = [
    ['size', __('Size', 'game-2048'), range(2, 16)],
    ['difficulty', __('Difficulty', 'game-2048'), range(1, 9)],
    ['target', __('Target', 'game-2048'), [...range(5, 14).map((power) => `${2 ** power}`), 'none']],
    ['scoring', __('Scoring', 'game-2048'), ['merged', 'half', 'sum']],
    ['after-win', __('After a win', 'game-2048'), ['ask', 'continue', 'stop']],
    ['theme', __('Theme', 'game-2048'), ['light', 'dark', 'contrast', 'coral', 'console', 'brand']],
    ['seed', __('Seed, such as daily', 'game-2048'), String],
    ['controls', __('Controls, such as no-undo no-hint', 'game-2048'), String],
    ['tile-labels', __('Tile labels, split by commas', 'game-2048'), String],
    ['max-moves', __('Move limit', 'game-2048'), String],
    ['max-undos', __('Undo limit', 'game-2048'), String],
    ['time-zone', __('Time zone, such as Europe/Paris', 'game-2048'), String],
    ['share-mode', __('Sharing', 'game-2048'), ['play', 'watch', 'result']],
    ['swipe-area', __('Swipe area', 'game-2048'), ['board', 'widget']],
    ['tile-images', __('Addresses of tile pictures, split by spaces', 'game-2048'), String],
    ['messages', __('Texts, as JSON', 'game-2048'), String],
    ['bare', __('Board only', 'game-2048'), Boolean],
    ['migrate-original', __('Take over the original game’s save', 'game-2048'), Boolean],
    ['cheat', __('Cheat mode', 'game-2048'), Boolean],
    ['sound', __('Sound', 'game-2048'), Boolean],
    ['no-save', __('Save nothing on the visitor’s device', 'game-2048'), Boolean],
  ];

  function control([name, label, kind], { attributes, setAttributes }) {
    const common = { key: name, label, onChange: (value) => setAttributes({ [name]: value || undefined }) };
    const value = attributes[name] ?? '';
    if (kind === Boolean) return make(components.ToggleControl, { ...common, checked: !!value });
    if (kind === String) return make(components.TextControl, { ...common, value });
    const choices = kind.map((choice) => ({ label: choice, value: choice }));
    const options = [{ label: __('Default', 'game-2048'), value: '' }, ...choices];
    return make(components.SelectControl, { ...common, value, options });
  }

  function Preview({ attributes }) {
    const holder = useRef();
    useEffect(() => {
      // Made in this document, where the tag is defined: the editor's canvas may be an iframe.
      const game = document.createElement('game-2048');
      for (const [name] of SETTINGS) if (attributes[name]) game.setAttribute(name, attributes[name]);
      game.setAttribute('no-save', '');
      holder.current.replaceChildren(game);
    }, [attributes]);
    return make('div', { ref: holder });
  }

  function Edit(props) {
    const controls = SETTINGS.map((setting) => control(setting, props));
    const panel = make(components.PanelBody, { title: __('Game', 'game-2048') }, controls);
    return make(
      'div',
      blockEditor.useBlockProps(),
      make(blockEditor.InspectorControls, null, panel),
      make(Preview, props),
    );
  }

  blocks.registerBlockType('game-2048/game', { edit: Edit, save: () => null });
})(window.wp);
