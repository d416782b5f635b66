import type { PropertyDeclaration, ReactiveElement } from 'lit';
import { isBlank, parse, tidy } from '../engine/values.js';
import { getOrAdd } from '../platform/maps.js';
import { warnOnce } from '../platform/warn.js';
import type { OptionParser } from './parsers.js';

/** What the page has asked for, through attributes and properties alike. A bad value counts as none. */
export interface PageValues {
  given: Record<string, unknown>;
  /** The options that have changed since they were last applied. */
  changed: Set<string>;
}

/** What `elementProperties` holds for an option. */
export interface OptionDeclaration extends PropertyDeclaration {
  /** Gives undefined for "the default". Throws an error that names a bad value. */
  parse(raw: unknown): unknown;
}

/** A default, or a way to find it from the other options. */
type Fallback<Value> = Value | ((given: never) => Value);

const valuesByHost = new WeakMap<object, PageValues>();

export const pageValues = (host: object): PageValues =>
  getOrAdd(valuesByHost, host, () => ({ given: {}, changed: new Set<string>() }));

export const attributeOf = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

function read<Value>(
  attribute: string,
  parser: OptionParser<Value>,
  isFlag: boolean,
  raw: unknown,
): Value | undefined {
  if (raw == null || (isBlank(raw) && !isFlag)) return;
  // HTML lets a boolean attribute have its own name as its value.
  const isOwnName = isFlag && typeof raw === 'string' && tidy(raw) === attribute;
  return parser.take?.(raw) ?? parse(attribute, parser, isOwnName || raw);
}

/**
 * Declares a reactive property that takes its attribute's text or its natural type. Reading it gives the page's
 * value, parsed, or else the default. A bad value takes the default and warns; an equal one does nothing.
 */
export function option<Value>(parser: OptionParser<Value>, fallback: Fallback<Value | null>) {
  return (prototype: ReactiveElement, name: string): void => {
    const attribute = attributeOf(name);
    const element = prototype.constructor as typeof ReactiveElement;
    const declaration: OptionDeclaration = {
      attribute,
      noAccessor: true,
      hasChanged: () => true,
      parse: (raw) => read(attribute, parser, fallback === false, raw),
    };
    element.createProperty(name, declaration);

    Object.defineProperty(prototype, name, {
      configurable: true,

      get(this: ReactiveElement): unknown {
        const { given } = pageValues(this);
        const isRuledOut =
          given[name] !== undefined && parser.suits?.(given[name] as Value, given as never) === false;
        const own = isRuledOut ? undefined : given[name];
        const value = own ?? (fallback instanceof Function ? fallback(given as never) : fallback);
        // A copy, so that changing a list that was read changes nothing.
        return typeof value === 'object' ? JSON.parse(JSON.stringify(value)) : value;
      },

      set(this: ReactiveElement, raw: unknown): void {
        const { given, changed } = pageValues(this);
        const before = given[name];
        try {
          given[name] = declaration.parse(raw);
          if (JSON.stringify(given[name]) === JSON.stringify(before)) return;
        } catch (error) {
          given[name] = undefined;
          warnOnce(this, error);
          if (before === undefined) return;
        }
        changed.add(name);
        this.requestUpdate(name, before);
      },
    });
  };
}
