const MOST_RESULTS = 20;
const EXCERPT_LENGTH = 200;

const field = document.querySelector('#query');
const status = document.querySelector('[role=status]');
const list = document.querySelector('#results');
let loading;

async function loadIndex() {
  const [{ default: MiniSearch }, passages] = await Promise.all([
    import('./minisearch.js'),
    fetch(new URL('passages.json', import.meta.url)).then((response) => response.json()),
  ]);
  const index = new MiniSearch({
    fields: ['heading', 'page', 'text'],
    storeFields: ['heading', 'page', 'text'],
    searchOptions: { boost: { heading: 4, page: 2 }, prefix: true, fuzzy: 0.2 },
  });
  index.addAll(passages);
  return index;
}

function excerptOf(text, terms) {
  const found = [field.value.trim().toLowerCase(), ...terms]
    .map((term) => text.toLowerCase().indexOf(term))
    .find((position) => position >= 0);
  const start = text.lastIndexOf(' ', (found ?? 0) - 40) + 1;
  const end = text.indexOf(' ', start + EXCERPT_LENGTH);
  return (start ? '…' : '') + (end < 0 ? text.slice(start) : `${text.slice(start, end)}…`);
}

function itemFor({ id, heading, page, text, terms }) {
  const item = document.querySelector('template').content.cloneNode(true);
  Object.assign(item.querySelector('a'), { href: id, textContent: heading });
  item.querySelector('small').textContent = page;
  item.querySelector('p').textContent = excerptOf(text, terms);
  return item;
}

async function search() {
  let index;
  try {
    index = await (loading ??= loadIndex());
  } catch {
    status.textContent = 'The search could not be loaded. Reload the page to try again.';
    return;
  }
  const query = field.value.trim();
  const results = index.search(query).slice(0, MOST_RESULTS);
  list.replaceChildren(...results.map(itemFor));
  status.textContent =
    query && `${results.length ? 'The best matches' : 'Nothing was found'} for “${query}”.`;
  // So that Back returns to these results.
  history.replaceState(null, '', `?${new URLSearchParams({ q: query })}`);
}

field.addEventListener('input', search);
field.form.addEventListener('submit', (event) => event.preventDefault());
field.value ||= new URLSearchParams(location.search).get('q') ?? '';
if (field.value) search();
