import type { Messages } from '../core/message-format.js';
import { LazyModule } from '../util/lazy.js';

/** By primary language subtag. */
export const PACKS = new Map<string, LazyModule<{ messages: Messages }>>([
  ['de', new LazyModule('The German text', () => import('./de.js'))],
  ['es', new LazyModule('The Spanish text', () => import('./es.js'))],
  ['fr', new LazyModule('The French text', () => import('./fr.js'))],
  ['ja', new LazyModule('The Japanese text', () => import('./ja.js'))],
  ['pt', new LazyModule('The Portuguese text', () => import('./pt.js'))],
  ['zh', new LazyModule('The Chinese text', () => import('./zh.js'))],
]);
