import { OptionsElement } from '../../lib/options/options-element.js';

/** An option's attribute and default are asked of the built class, so that the manifest can't differ from it. */
function describeOption({ name, type, description }) {
  const { attribute } = OptionsElement.elementProperties.get(name);
  const value = OptionsElement.prototype[name];
  return {
    name,
    type,
    description: description.replaceAll('\n', ' '),
    default: [value ?? []].flat().join(' ') || undefined,
    attribute: attribute || undefined,
  };
}

/** Makes the manifest one element: its options, and its own public members, without what it inherits from Lit. */
export const publicSurface = () => ({
  name: 'public-surface',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const declarations = manifest.modules.flatMap((module) => module.declarations);
    const element = declarations.find(({ tagName }) => tagName);
    const options = declarations.find(({ name }) => name === 'OptionsElement').members.map(describeOption);

    element.attributes = options
      .filter(({ attribute }) => attribute)
      .map(({ attribute, ...option }) => ({ ...option, name: attribute, fieldName: option.name }));
    element.members = [...options.map((option) => ({ kind: 'field', ...option })), ...element.members];
    element.superclass = { name: 'LitElement', package: 'lit' };

    const declaration = { name: element.name, module: 'lib/element.js' };
    manifest.modules = [
      {
        kind: 'javascript-module',
        path: declaration.module,
        declarations: [element],
        exports: [{ kind: 'js', name: element.name, declaration }],
      },
      {
        kind: 'javascript-module',
        path: 'lib/index.js',
        exports: [{ kind: 'custom-element-definition', name: element.tagName, declaration }],
      },
    ];
  },
});
