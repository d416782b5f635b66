/** Makes some choices on the builder's page, and gives its snippet of one kind. */
export async function buildSnippet(page, kind) {
  await page.locator('[name=size]').fill('5');
  await page.select('[name=theme]', 'dark');
  await page.type('[name=tile-labels]', 'A&B, "[x]"');
  await page.click('[value=undo]');
  await page.click('[name=sound]');
  await chooseColour(page, 'accent', '#ffaa00');
  await page.click(`[value=${kind}]`);
  return snippetOf(page);
}

export const snippetOf = (page) => page.$eval('#snippet', (snippet) => snippet.textContent);

export const chooseColour = (page, name, colour) =>
  page.$eval(
    `[name=${name}]`,
    (field, value) => {
      field.value = value;
      field.dispatchEvent(new Event('input', { bubbles: true }));
    },
    colour,
  );

export const choicesOf = (game) => [
  game.state.rules.size,
  game.theme,
  game.tileLabels,
  game.controls.includes('undo'),
  game.sound,
  getComputedStyle(game).getPropertyValue('--game-2048-accent'),
];

export const CHOSEN = [5, 'dark', ['A&B', '"[x]"'], false, true, '#ffaa00'];
