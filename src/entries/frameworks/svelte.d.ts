import type { HTMLAttributes } from 'svelte/elements';
import type { NCube } from '../../element/n-cube.js';
import type { Listeners, Props } from './props.js';

interface SvelteProps extends HTMLAttributes<NCube>, Props, Listeners {}

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'n-cube': SvelteProps;
  }
}
