import type { LitElement } from 'lit';
import type { CubeEventMap } from '../../element/events.js';
import type { CubeInputs } from '../../element/properties.js';
import type { NCube } from '../../element/n-cube.js';

type Hyphenated<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : Name;

type Writable = Exclude<keyof CubeInputs, keyof LitElement> | 'cursor';

/** Each writable property, by its own name and by its attribute's. */
export type Props = { [Name in Writable as Name | Hyphenated<Name>]?: NCube[Name] };

/** A listener for each `cube-*` event, as React and Svelte spell it: `oncube-move`. */
export type Listeners = {
  [Type in keyof CubeEventMap as `on${Type}`]?: (event: CubeEventMap[Type]) => void;
};
