import type { Messages } from '../core/message-format.js';
import type { LazyModule } from '../util/lazy.js';

/** By primary language subtag. */
export const PACKS = new Map<string, LazyModule<{ messages: Messages }>>();
