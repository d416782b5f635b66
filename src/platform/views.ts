/** A value, or a way to get today's. */
type Live<T> = T | (() => T);

/** Brings one element up to date, and gives it. */
export type View = () => HTMLElement;

/** A view that may have nothing to show. */
export type OptionalView = () => HTMLElement | false | undefined;

export type Content = Live<string | Live<ReturnType<OptionalView>>[]>;
type Attribute = string | boolean | undefined;
type Listener = (event: MouseEvent) => void;
export type Attributes = Record<string, Live<Attribute> | Listener>;

const current = <T>(value: Live<T>): T => (typeof value === 'function' ? (value as () => T)() : value);

/** Gives what `compute` made of the key, and calls it again only for another key. */
export function perKey<Key, Result>(key: Live<Key>, compute: (key: Key) => Result): () => Result {
  // Anything that is no key.
  let lastKey: unknown = compute;
  let result: Result;
  return () => {
    const next = current(key);
    return next === lastKey ? result : (result = compute((lastKey = next)));
  };
}

function setAttribute(element: HTMLElement, name: string, value: Attribute): void {
  if (!value) element.removeAttribute(name);
  // A strict Content Security Policy refuses the style attribute, but not the property.
  else if (name === 'style') element.style.cssText = value as string;
  else element.setAttribute(name, value as string);
}

function contentUpdater(element: HTMLElement, content: Content): () => void {
  let text: Text | undefined;
  let shownText = '';
  let shown: HTMLElement[] = [];
  return () => {
    const next = current(content);
    if (typeof next !== 'string') {
      const children = next.map(current).filter(Boolean) as HTMLElement[];
      // Children that stay are not touched, so they keep their focus and their animations.
      for (const child of shown) if (!children.includes(child)) child.remove();
      children.forEach((child, index) => {
        if (child === shown[index] || child.parentNode) return;
        if (index) children[index - 1].after(child);
        else element.prepend(child);
      });
      shown = children;
    } else if (next !== shownText) {
      // A page translator may have replaced the node.
      if (text?.parentNode === element) text.data = next;
      else element.replaceChildren((text = new Text(next)));
      shownText = next;
    }
  };
}

function create(tag: string, attributes: Attributes, content: Content): View {
  const element = /^(svg|path)$/.test(tag)
    ? (document.createElementNS('http://www.w3.org/2000/svg', tag) as HTMLElement & SVGElement)
    : document.createElement(tag);
  const updaters = [contentUpdater(element, content)];
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value !== 'function') setAttribute(element, name, value);
    else if (name === 'onclick') element.onclick = value;
    else updaters.push(perKey(value as () => Attribute, (next) => setAttribute(element, name, next)));
  }
  return () => {
    for (const update of updaters) update();
    return element;
  };
}

/**
 * Describes an element, which is made when it is first needed. A function among its attributes or content
 * is asked again at each update, and the DOM is written only where the answer has changed.
 */
export function h(tag: string, attributes: Attributes, content: Content = ''): View {
  let view: View | undefined;
  return () => (view ??= create(tag, attributes, content))();
}

export const times = <T>(length: number, create: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => create(index));
