import { getOrAdd } from './maps.js';

/** A constructed sheet belongs to one document, so an element in an iframe needs sheets of its own. */
const sheetsByDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** Marks text as CSS, for editors and for the build's minifier. */
export const css = (strings: TemplateStringsArray): string => strings[0];

/** Unlike a style element, constructed sheets pass a strict Content Security Policy. */
export function adoptStyles(root: ShadowRoot, texts: string[]): void {
  const { ownerDocument } = root;
  const { defaultView } = ownerDocument;
  if (!defaultView) return;
  const sheets = getOrAdd(sheetsByDocument, ownerDocument, () => new Map<string, CSSStyleSheet>());
  root.adoptedStyleSheets = texts.map((text) =>
    getOrAdd(sheets, text, () => {
      const sheet = new defaultView.CSSStyleSheet();
      sheet.replaceSync(text);
      return sheet;
    }),
  );
}
