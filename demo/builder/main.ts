// The builder's three steps, and the preview that goes with them.
import { html, render } from 'lit';
import { check } from './design.js';
import { fields } from './form.js';
import { checkAddresses } from './picture-addresses.js';
import { presetButtons } from './presets.js';
import { previewPane } from './preview-pane.js';
import { result } from './result.js';
import { onChange, redraw, set, state } from './state.js';

function draw(): void {
  const { design, pictures } = state;
  const form = { design, checked: check(design, pictures), set, redraw };
  checkAddresses(form.checked, redraw);
  // First, since the preview follows the puzzle that the form shows.
  const allFields = fields(form);
  render(
    html`<section>
        <h2>1. Choose a start</h2>
        ${presetButtons()}
      </section>
      ${previewPane(form)}
      <section>
        <h2>2. Make it yours</h2>
        ${allFields}
      </section>
      <section>
        <h2>3. Put it on your site</h2>
        ${result(form)}
      </section>`,
    document.getElementById('steps')!,
  );
}

onChange(draw);
draw();
