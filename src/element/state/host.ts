import type { Emit, PlaybackEvent } from '../events.js';

/** What the state needs from the element, or from a test that stands in for it. */
export interface StateHost {
  readonly emit: Emit;
  emitPlayback(type: PlaybackEvent): void;
  /** Something that the element shows has changed. */
  requestUpdate(): void;
  /** The player has something new to show, or needs time to pass. */
  requestFrame(): void;
  animates(): boolean;
  isConnected(): boolean;
}
