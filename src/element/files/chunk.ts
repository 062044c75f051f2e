import { Lazy } from '../lazy.js';

export const filesChunk = new Lazy('Saving and loading', () => import('./index.js'));
