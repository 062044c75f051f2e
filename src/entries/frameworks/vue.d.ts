import type { HTMLAttributes, VNodeProps } from 'vue';
import type { CubeEventMap } from '../../element/events.js';
import type { NCube } from '../../element/n-cube.js';
import type { Props } from './props.js';

type HandlerName<Type> = Type extends `cube-${infer Name}` ? `onCube${Capitalize<Name>}` : never;

/** Vue checks `@cube-move` against a prop named `onCubeMove`. */
type Handlers = {
  [Type in keyof CubeEventMap as HandlerName<Type>]?: (event: CubeEventMap[Type]) => void;
};

interface VueProps extends HTMLAttributes, VNodeProps, Props, Handlers {}

declare module 'vue' {
  interface GlobalComponents {
    'n-cube': new () => NCube & { $props: VueProps };
  }
}
