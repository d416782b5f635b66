// Types for <game-2048> in React 18 and 19: `import type {} from 'game-2048-element/jsx'`.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Game2048, Game2048Events, Game2048Properties } from './element.js';

type Kebab<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : Name;

/** Each property, under its own name or its attribute's, and a listener such as `ongamechange` for each event. */
export type Game2048Props = {
  [Name in keyof Game2048Properties as Name | Kebab<Name>]?: Game2048Properties[Name] | string | null;
} & { [Type in keyof Game2048Events as `on${Type}`]?: (event: Game2048Events[Type]) => void } & {
  /** The same as `controls`, but no minifier or framework takes it for a boolean. */
  'data-controls'?: string;
  /** For React 18, which writes `className` as an attribute of that name. */
  class?: string;
};

type TagProps = DetailedHTMLProps<HTMLAttributes<Game2048>, Game2048> & Game2048Props;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'game-2048': TagProps;
    }
  }
}
