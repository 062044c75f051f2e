import type { Source } from '../../player/player.js';
import type { Inputs } from './inputs.js';

/** What a command writes to the inputs. A pure function plans it, and the store commits it. */
export interface Change {
  readonly inputs: Partial<Inputs>;
  readonly cursor?: number;
  readonly source?: Source;
  /** True if it adds to the present work, and so discards nothing. */
  readonly isAddition?: boolean;
}
