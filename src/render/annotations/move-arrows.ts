/** Shows a move: on each face, the part that turns is outlined and has an arrow. */

import { modelOf } from '../../core/puzzle.js';
import type { Drawing } from '../../geometry/drawing.js';
import { lengthOf } from '../../geometry/plane.js';
import { centroid, type Vec2 } from '../../geometry/vector.js';
import type { Scene } from '../scene.js';
import { outline, rounded, type Graphics, type Path } from '../svg/picture.js';
import { arrowShape } from './arrow-shape.js';
import { facesOf, type Face } from './faces.js';
import { badge, circleAt, HALO, INK, withHalo } from './ink.js';
import { mapFaceIn, SpaceMapping, type FaceMapping } from './mapping.js';
import { occlusionIn } from './occlusion.js';
import { layerTurnsOf, type LayerTurn, type Track } from './turn-tracks.js';

/** A track in the picture. */
interface DrawnTrack {
  readonly turn: LayerTurn;
  readonly region: readonly Vec2[];
  readonly line: readonly Vec2[];
  readonly isArc: boolean;
  readonly isShown: boolean;
  /** The puzzle's radius in the picture. */
  readonly radius: number;
}

/** In radii of the puzzle. */
const SIZES = { shaft: 0.075, border: 0.012, badge: 0.135 };
/** Of the shaft's width. */
const HALO_SHARE = 0.27;
/** An arc is at least this many widths long, or its head would fill the curve. */
const ARC_WIDTHS = 10;

type TrackMapper = (track: Track) => FaceMapping | undefined;

function inSpace(scene: Scene): TrackMapper {
  const space = new SpaceMapping(scene);
  const isHidden = occlusionIn({ ...scene, turn: undefined }, space.eye);
  return ({ face, line, isArc }) => {
    const mapping = space.mapFace(face);
    // An arc circles the middle of a face, which nothing can overhang.
    const isCovered = !isArc && isHidden(centroid(line));
    return { ...mapping, isShown: mapping.isShown && !isCovered };
  };
}

/** A face that a drawing does not show is seen through the first one that it does. */
function inDrawing(drawing: Drawing, faces: readonly Face[]): TrackMapper {
  const mappings = new Map(faces.map((face) => [face, mapFaceIn(drawing, face)]));
  const front = [...mappings.values()].find((mapping) => mapping?.isShown);
  return ({ face }) => {
    const mapping = mappings.get(face);
    return mapping?.isShown ? mapping : front && { ...front, isShown: false };
  };
}

function longestFirst(a: DrawnTrack, b: DrawnTrack): number {
  return rounded(lengthOf(b.line) - lengthOf(a.line));
}

function borderPaths({ region, radius }: DrawnTrack): Path[] {
  const line = (stroke: string, width: number): Path => ({
    d: outline(region),
    fill: 'none',
    stroke,
    'stroke-width': rounded(width * radius),
  });
  return [line(INK, 4 * SIZES.border), line(HALO, 2 * SIZES.border)];
}

function arrowPaths({ line, radius, turn, isArc, isShown }: DrawnTrack): Path[] {
  const width = Math.min(SIZES.shaft * radius, isArc ? lengthOf(line) / ARC_WIDTHS : Infinity);
  const style = { width, heads: Math.min(turn.steps, 2), isDashed: !isShown };
  return withHalo(arrowShape(line, style), HALO_SHARE * width);
}

function badgeAtTail(text: string, { line, radius }: DrawnTrack): Graphics {
  return badge(text, circleAt(line[0], SIZES.badge * radius));
}

/** One count for each amount that is more than a step, on its longest arrow. */
function countBadges(tracks: readonly DrawnTrack[]): Graphics {
  return tracks
    .filter((track) => track === tracks.find(({ turn }) => turn.angle === track.turn.angle))
    .flatMap((track) => (track.turn.steps > 1 ? badgeAtTail(`×${track.turn.steps}`, track) : []));
}

function drawnTracks(scene: Scene, drawing: Drawing | undefined, move: unknown): DrawnTrack[] {
  const faces = facesOf(scene.shape, scene.position);
  const mapTrack = drawing ? inDrawing(drawing, faces) : inSpace(scene);
  return layerTurnsOf(scene, faces, move).flatMap((turn) =>
    turn.tracks.flatMap((track) => {
      const mapping = mapTrack(track);
      if (!mapping) return [];
      const { isShown, locate, scale } = mapping;
      const [region, line] = [track.region, track.line].map((points) => points.map(locate));
      return {
        turn,
        region,
        line,
        isArc: track.isArc,
        isShown,
        radius: scale * scene.shape.radius,
      };
    }),
  );
}

export function moveArrows(scene: Scene, drawing: Drawing | undefined, move: unknown): Graphics {
  const tracks = drawnTracks(scene, drawing, move).sort(longestFirst);
  // A turning layer leaves its outline behind.
  const draw = (drawn: readonly DrawnTrack[]): Graphics => [
    ...(scene.turn ? [] : drawn.flatMap(borderPaths)),
    ...drawn.flatMap(arrowPaths),
  ];
  const shown = tracks.filter(({ isShown }) => isShown);
  if (shown.length > 0) return [...draw(shown), ...countBadges(shown)];
  // A layer that is wholly out of sight is drawn through the puzzle, dashed and with its name.
  const hidden = tracks.find(({ isArc }) => isArc) ?? tracks.at(0);
  const name = modelOf(scene.position).syntax.write(move, 'common');
  return hidden ? [...draw([hidden]), ...badgeAtTail(name, hidden)] : [];
}
