// Writes docs/api.md from the manifest. With --check, only fails if that page is out of date.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { ROOT } from '../run.mjs';

const PAGE = `${ROOT}/docs/api.md`;
const [element] = JSON.parse(readFileSync(`${ROOT}/lib/custom-elements.json`, 'utf8')).modules[0]
  .declarations;

const code = (text) => (text ? `\`${text}\`` : '');
const line = (cells) =>
  `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`;
const table = (headings, rows) => [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
const named = (heading, items) =>
  table(
    [heading, 'What it is'],
    items.map(({ name, description }) => [code(name), description]),
  );

function signature({ kind, name, type, parameters = [], return: result }) {
  if (kind === 'field') return `${name}: ${type.text}`;
  const list = parameters.map(
    (parameter) =>
      `${parameter.name}${parameter.default || parameter.optional ? '?' : ''}: ${parameter.type.text}`,
  );
  return `${name}(${list.join(', ')}): ${result.type.text}`;
}

const isOption = ({ kind, readonly }) => kind === 'field' && !readonly;
const options = element.members
  .filter(isOption)
  .map((option) => [code(option.attribute), code(option.name), code(option.default), option.description]);
const methods = element.members
  .filter((member) => !isOption(member))
  .map((member) => [code(signature(member)), member.description]);

const markdown = `# API reference

Generated from the custom-elements manifest by \`npm run docs\`. [Behaviour](behaviour.md) has the rules behind it.

## Attributes and properties

${table(['Attribute', 'Property', 'Default', 'What it does'], options)}

## State and methods

${table(['Member', 'What it does'], methods)}

## Events

They are \`CustomEvent\`s that bubble and are composed. One move fires them in this order, after the state is final.

${named('Event', element.events)}

## Styling

Custom properties, on the element or any ancestor, override every theme.

${named('Custom property', element.cssProperties)}

${named('::part()', element.cssParts)}

${named(':state()', element.cssStates)}

${named('Slot', element.slots)}

Other children are a fallback, seen only until the script has run.
`;

const page = await format(markdown, { ...(await resolveConfig(PAGE)), filepath: PAGE });
if (!process.argv.includes('--check')) writeFileSync(PAGE, page);
else if (readFileSync(PAGE, 'utf8') !== page) {
  console.error('docs/api.md is out of date: run npm run docs');
  process.exit(1);
}
