/** A regular solid cut by planes. Its pieces, moves, body and net all follow from a `Design`. */

import type { Swatch } from '../../../geometry/shape.js';
import type { Vec2, Vec3 } from '../../../geometry/vector.js';
import type { Words } from './words.js';

/** A face lies one unit from the origin. */
export interface Face extends Swatch {
  readonly normal: Vec3;
  /** The face that it unfolds from, unless the design has its own `net`. The first has none. */
  readonly hinge?: string;
}

/** Projects a face into the net: a point goes to `centre`, plus its heights along two vectors. */
export interface NetFace {
  readonly centre: Vec2;
  readonly right: Vec3;
  readonly down: Vec3;
}

/** The `depth` of a layer that is the whole puzzle. */
export const WHOLE = -Infinity;

/** Everything further than `depth` along `axis`, which turns as one. */
export interface CutLayer {
  readonly name: string;
  /** Its name in the `common` spelling, where that is not `name`. */
  readonly commonName?: string;
  /** Other spellings that are read. */
  readonly aliases?: readonly string[];
  readonly axis: Vec3;
  readonly depth: number;
  /** Where a slice ends, further along the axis. Other layers reach the surface. */
  readonly upTo?: number;
  /** How many steps make a revolution. */
  readonly order: number;
  /** Whether a drag can make it. Of two that a drag fits equally, the one listed first is made. */
  readonly draggable?: boolean;
  /** Its letter before plus and minus signs, which count steps: the `R` of `R++`. */
  readonly signed?: string;
}

export interface CutMove {
  readonly layer: CutLayer;
  /** Steps clockwise, seen from the tip of the axis. */
  readonly amount: number;
}

export interface Design {
  readonly id: string;
  readonly name: string;
  /** In the order of the state text and of the colour numbers. */
  readonly faces: readonly Face[];
  /** Where each face lies in the net. By default the faces unfold along their hinges. */
  readonly net?: readonly NetFace[];
  /** The layout by which state text orders each face's stickers, where that is not the net. */
  readonly textLayout?: readonly NetFace[];
  /** The character for each face's colour in the state text. */
  readonly letters: string;
  readonly layers: readonly CutLayer[];
  /** Matches one whole move that the WCA's notation has. */
  readonly wcaMove: RegExp;
  readonly words?: Words;
  readonly example: string;
  readonly bevel: number;
  readonly viewpoint: readonly [longitude: number, latitude: number];
}

/** False where the cuts pass through the middle, as a Skewb's do, so that no piece stays still. */
export function hasCore({ layers }: Design): boolean {
  return layers.every(({ depth }) => depth !== 0);
}

/** The colours that these puzzles share with the cube. */
export const COLORS = {
  white: { name: 'white', color: '#f7f7f5' },
  red: { name: 'red', color: '#dc2430' },
  green: { name: 'green', color: '#12b04f' },
  yellow: { name: 'yellow', color: '#ffd91c' },
  orange: { name: 'orange', color: '#ff8317' },
  blue: { name: 'blue', color: '#1666e0' },
} as const;

/** The unit vector at this height, so many degrees round from the front towards the right. */
export function direction(longitude: number, height: number): Vec3 {
  const angle = (longitude * Math.PI) / 180;
  const level = Math.sqrt(1 - height ** 2);
  return [Math.sin(angle) * level, height, Math.cos(angle) * level];
}
