const MOST_RESULTS = 20;
const EXCERPT_LENGTH = 200;

const field = document.querySelector('#query');
const status = document.querySelector('[role=status]');
const list = document.querySelector('#results');
let loading;

async function loadIndex() {
  const [{ indexOf, ...words }, passages] = await Promise.all([
    import('./search-index.js'),
    fetch(new URL('passages.json', import.meta.url)).then((response) => response.json()),
  ]);
  return { index: indexOf(passages), words };
}

/** From just before the first word that was found: in the text, or else in the code. */
function excerptOf({ text: prose, code = '', terms }, { WORD, termOf }) {
  const placeIn = (text) => [...text.matchAll(WORD)].find(([word]) => terms.includes(termOf(word)))?.index;
  const text = [prose, code].find((each) => placeIn(each) >= 0) ?? prose;
  const start = text.lastIndexOf(' ', (placeIn(text) ?? 0) - 60) + 1;
  const end = text.indexOf(' ', start + EXCERPT_LENGTH);
  return (start ? '…' : '') + (end < 0 ? text.slice(start) : `${text.slice(start, end)}…`);
}

function itemFor(result, words) {
  const item = document.querySelector('template').content.cloneNode(true);
  Object.assign(item.querySelector('a'), { href: result.id, textContent: result.heading });
  item.querySelector('small').textContent = result.page;
  item.querySelector('p').textContent = excerptOf(result, words);
  return item;
}

async function search() {
  let index, words;
  try {
    ({ index, words } = await (loading ??= loadIndex()));
  } catch {
    status.textContent = 'The search could not be loaded. Reload the page to try again.';
    return;
  }
  const query = field.value.trim();
  const results = index.search(query).slice(0, MOST_RESULTS);
  list.replaceChildren(...results.map((result) => itemFor(result, words)));
  status.textContent =
    query && `${results.length ? 'The best matches' : 'Nothing was found'} for “${query}”.`;
  // So that Back returns to these results.
  history.replaceState(null, '', `?${new URLSearchParams({ q: query })}`);
}

field.addEventListener('input', search);
field.form.addEventListener('submit', (event) => event.preventDefault());
field.value ||= new URLSearchParams(location.search).get('q') ?? '';
if (field.value) search();
