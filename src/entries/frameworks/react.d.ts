import type { ClassAttributes, HTMLAttributes } from 'react';
import type { NCube } from '../../element/n-cube.js';
import type { Listeners, Props } from './props.js';

interface ReactProps extends HTMLAttributes<NCube>, ClassAttributes<NCube>, Props, Listeners {
  // React's own `onPlay`, `onPause` and `onEnded` listen only on media elements.
  onplay?: (event: Event) => void;
  onpause?: (event: Event) => void;
  onended?: (event: Event) => void;
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'n-cube': ReactProps;
    }
  }
}
