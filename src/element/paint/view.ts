import type { Timeline } from '../../player/timeline.js';
import type { Translate } from '../language.js';
import type { Commands } from '../state/commands.js';
import type { messages } from './messages.js';

/** What the paint panel's parts are rendered from. */
export interface PaintView {
  readonly commands: Commands;
  readonly timeline: Timeline;
  /** By colour number: its word, and its CSS colour. */
  readonly names: readonly string[];
  readonly shown: readonly string[];
  readonly blankName: string;
  readonly t: Translate<typeof messages>;
}
