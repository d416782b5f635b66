const TALLEST_EXAMPLE = 1000;

async function copy(button) {
  const code = button.parentElement.querySelector('code');
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = 'Copied';
  } catch {
    // A page without HTTPS has no clipboard, and a visitor may refuse it.
    getSelection().selectAllChildren(code);
    button.textContent = 'Selected: copy it by hand';
  }
  setTimeout(() => (button.textContent = 'Copy'), 2500);
}

for (const button of document.querySelectorAll('.copy')) button.addEventListener('click', () => copy(button));

document.querySelector('.sidebar button')?.addEventListener('click', ({ currentTarget: button }) => {
  button.setAttribute('aria-expanded', button.getAttribute('aria-expanded') === 'false');
});

addEventListener('message', ({ source, data }) => {
  const frame = [...document.querySelectorAll('.example iframe')].find(
    (each) => each.contentWindow === source,
  );
  if (frame && data?.height) frame.style.height = `${Math.min(data.height, TALLEST_EXAMPLE)}px`;
});
