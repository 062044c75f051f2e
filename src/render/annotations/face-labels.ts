/** Names the faces. A name belongs to a side of the puzzle as it is held, so no move shifts it. */

import type { Drawing } from '../../geometry/drawing.js';
import type { Matrix } from '../../geometry/plane.js';
import type { Scene } from '../scene.js';
import { drawingOf } from '../svg/index.js';
import type { Graphics } from '../svg/picture.js';
import type { View } from '../view-options.js';
import { facesOf, solvedScene, uprightAxes, type Face } from './faces.js';
import { badge, circleAt } from './ink.js';
import { mapFaceIn, SpaceMapping } from './mapping.js';

/** A badge's radius, in radii of the puzzle: in space, in a drawing, and on a face's edge there. */
const RADIUS = { inSpace: 0.14, whole: 0.17, part: 0.07 };

export function faceLabels(scene: Scene, view: View): Graphics {
  const { shape } = scene;
  const solved = solvedScene(scene);
  const faces = facesOf(shape, solved.position);
  // A Clock's colours are not those of faces.
  if (faces.length !== shape.palette.length) return [];
  const colors = shape.colors(solved.position);
  const space = new SpaceMapping(scene);

  function placeInSpace(face: Face): Matrix | undefined {
    if (!space.mapFace(face).isShown) return undefined;
    return space.circleOn(face.centre, uprightAxes(face.normal), RADIUS.inSpace * shape.radius);
  }

  function placeIn(drawing: Drawing, face: Face): Matrix | undefined {
    const mapping = mapFaceIn(drawing, face);
    if (!mapping?.middle) return undefined;
    const radius = mapping.isShown ? RADIUS.whole : RADIUS.part;
    return circleAt(mapping.middle, radius * shape.radius * mapping.scale);
  }

  const drawing = drawingOf(solved, view);
  return faces.flatMap((face) => {
    const matrix = drawing ? placeIn(drawing, face) : placeInSpace(face);
    return matrix ? badge(shape.palette[colors[face.stickers[0].sticker]].face, matrix) : [];
  });
}
