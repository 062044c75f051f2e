import type { CubeError, CubeWarning, ErrorDetails } from '../core/errors.js';
import type { Position } from '../core/puzzle.js';
import type { Progress, Solution } from '../core/solution.js';
import type { Source } from '../player/player.js';

/** The `detail` of each `cube-*` event. */
export interface CubeEventDetails {
  'cube-ready': null;
  'cube-move': {
    move: string;
    index: number;
    isRotation: boolean;
    source: Source;
    /** Where in `alg` the move was written, if it was. */
    offset?: number;
    length?: number;
  };
  'cube-change': { position: Position; source: Source };
  'cube-solved': { source: Source };
  'cube-goal': { source: Source };
  'cube-input': { state: string };
  'cube-scramble': { moves: string };
  'cube-progress': Progress;
  'cube-solution': { solution: Solution };
  'cube-warning': CubeWarning;
  'cube-error': ErrorDetails & Pick<CubeError, 'code' | 'message'>;
}

export type CubeEventMap = {
  [Type in keyof CubeEventDetails]: CustomEvent<CubeEventDetails[Type]>;
};

export type PlaybackEvent = 'play' | 'pause' | 'ended';

export type Emit = <Type extends keyof CubeEventDetails>(
  type: Type,
  detail: CubeEventDetails[Type],
) => void;

export function emitterFor(target: EventTarget): Emit {
  return (type, detail) =>
    void target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

export function errorDetail(error: CubeError): CubeEventDetails['cube-error'] {
  const { code, message, offset, text, suggestion, reason, stickers } = error;
  return { code, message, offset, text, suggestion, reason, stickers };
}

declare global {
  // They bubble, so a listener on any element, the document or the window is typed.
  interface GlobalEventHandlersEventMap {
    'cube-ready': CubeEventMap['cube-ready'];
    'cube-move': CubeEventMap['cube-move'];
    'cube-change': CubeEventMap['cube-change'];
    'cube-solved': CubeEventMap['cube-solved'];
    'cube-goal': CubeEventMap['cube-goal'];
    'cube-input': CubeEventMap['cube-input'];
    'cube-scramble': CubeEventMap['cube-scramble'];
    'cube-progress': CubeEventMap['cube-progress'];
    'cube-solution': CubeEventMap['cube-solution'];
    'cube-warning': CubeEventMap['cube-warning'];
    'cube-error': CubeEventMap['cube-error'];
  }
}
