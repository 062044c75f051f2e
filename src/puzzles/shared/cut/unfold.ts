import { rotate, rotationAbout } from '../../../geometry/pose.js';
import { cross, dot, normalize, type Vec2, type Vec3 } from '../../../geometry/vector.js';
import type { Design, Face, NetFace } from './design.js';
import { areParallel } from './planes.js';

/** The space between faces, as a fraction of the distance between their centres. */
const GAP = 0.08;

/** The first face is drawn upright, or with the front below it if it is the top. */
function firstNetFace({ normal }: Face): NetFace {
  const up: Vec3 = areParallel(normal, [0, 1, 0]) ? [0, 0, -1] : [0, 1, 0];
  const right = normalize(cross(up, normal));
  return { centre: [0, 0], right, down: cross(right, normal) };
}

function adjacentNetFace(netFace: NetFace, from: Vec3, to: Vec3): NetFace {
  const angle = Math.acos(dot(from, to));
  const fold = rotationAbout(normalize(cross(from, to)), angle);
  const pitch = (2 * Math.tan(angle / 2) * (1 + GAP)) / Math.sin(angle);
  const [x, y] = netFace.centre;
  return {
    centre: [x + pitch * dot(to, netFace.right), y + pitch * dot(to, netFace.down)],
    right: rotate(netFace.right, fold),
    down: rotate(netFace.down, fold),
  };
}

export function unfold(faces: readonly Face[]): NetFace[] {
  const netFaceOf = (face: Face): NetFace => {
    const hinge = faces.find((other) => other.face === face.hinge);
    return hinge
      ? adjacentNetFace(netFaceOf(hinge), hinge.normal, face.normal)
      : firstNetFace(face);
  };
  return faces.map(netFaceOf);
}

export function netFacesOf({ net, faces }: Design): readonly NetFace[] {
  return net ?? unfold(faces);
}

/** Where a point of a face is in the net. */
export function flatten({ centre, right, down }: NetFace, point: Vec3): Vec2 {
  return [centre[0] + dot(point, right), centre[1] + dot(point, down)];
}
