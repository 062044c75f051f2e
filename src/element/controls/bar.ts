import type { Language, Translate } from '../language.js';
import type { Commands } from '../state/commands.js';
import type { messages } from './messages.js';

/** What each widget of the control bar is rendered with. */
export interface Bar {
  readonly commands: Commands;
  readonly language: Language;
  readonly t: Translate<typeof messages>;
}
