import { NCube } from '../element/n-cube.js';

export type { CubeEventDetails, CubeEventMap } from '../element/events.js';
export { NCube };

const registry = (globalThis as { customElements?: CustomElementRegistry }).customElements;
if (registry && !registry.get('n-cube')) registry.define('n-cube', NCube);
