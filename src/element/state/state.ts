/** An element's state as one immutable record, and what follows from it. */

import type { CubeError } from '../../core/errors.js';
import type { Camera } from '../../geometry/camera.js';
import type { Player } from '../../player/player.js';
import type { Segment } from '../../player/timeline.js';
import { NO_HISTORY, type History } from './history.js';
import { DEFAULT_INPUTS, type Inputs } from './inputs.js';
import type { Interaction, Settings } from './settings.js';
import type { BuiltTimeline } from './timeline-builder.js';

/** What the last good inputs built, and the player that owns its cursor. */
export interface Current {
  readonly built: BuiltTimeline;
  readonly player: Player;
  /** Work that was brought back is left as it was: it does not play or solve by itself. */
  readonly isRestored: boolean;
}

export interface State {
  readonly inputs: Inputs;
  readonly current?: Current;
  readonly history: History;
  /** Counts finished rebuilds. */
  readonly revision: number;
  /** How many scrambles have been drawn from the series of the element's own seed. */
  readonly series?: { readonly seed: unknown; readonly count: number };
  /** Why the newest inputs could not be built. */
  readonly buildError?: CubeError;
  /** Why something that no script awaits has failed. */
  readonly actionError?: CubeError;
  /** Where a person has moved the camera to. */
  readonly camera?: Camera;
  /** The sticker that keys paint, while it shows. */
  readonly paintCursor?: number;
  /** The face that the paint view shows large. */
  readonly paintFace?: number;
  readonly previousPaintFace?: number;
  /** The timeline's segments when painting was last asked for. */
  readonly paintableSegments?: readonly Segment[];
}

export const INITIAL_STATE: State = { inputs: DEFAULT_INPUTS, history: NO_HISTORY, revision: 0 };

/** What a pointer or a key does to the picture. */
export type Mode = Exclude<Interaction, 'auto'>;

/** Whether it has moves to be followed, and not only turns that were made on the picture. */
export function hasSteps({ segments, timeline }: BuiltTimeline): boolean {
  return timeline.length > 0 && (segments.length > 0 || timeline.hasSolution);
}

/** A solution suspends painting, so that a stray touch spares it. Asking to paint resumes it. */
function wantsToPaint({ current, paintableSegments }: State, settings: Settings): boolean {
  return settings.interaction === 'paint' && current?.built.timeline.segments === paintableSegments;
}

export function isGuiding(state: State, settings: Settings): boolean {
  const built = settings.controls.includes('guide') ? state.current?.built : undefined;
  return built !== undefined && hasSteps(built) && !wantsToPaint(state, settings);
}

export function modeOf(state: State, settings: Settings): Mode {
  const { interaction, controls } = settings;
  const { alg } = state.inputs;
  if (interaction !== 'none' && isGuiding(state, settings)) return 'orbit';
  if (interaction === 'auto') return alg.origin === 'page' && alg.value ? 'orbit' : 'turn';
  const isSuspended =
    interaction === 'paint' &&
    controls.length > 0 &&
    state.current?.built.timeline.hasSolution &&
    !wantsToPaint(state, settings);
  return isSuspended ? 'orbit' : interaction;
}
