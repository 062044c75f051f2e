import { Projection } from '../../geometry/camera.js';
import type { Drawing } from '../../geometry/drawing.js';
import { framingRadius } from '../framing.js';
import type { Scene } from '../scene.js';
import type { View } from '../view-options.js';
import { flatPicture } from './flat.js';
import { gridBodyPaths } from './grid-body.js';
import { Perspective, PERSPECTIVE_BOX } from './perspective.js';
import { rounded, type Attributes, type Picture } from './picture.js';
import { pieceBodyPaths } from './piece-body.js';

export const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';

/** What a flat view shows; `undefined` for the 3D view. */
export function drawingOf({ shape, position }: Scene, view: View): Drawing | undefined {
  if (view === '3d') return undefined;
  return view === 'net' ? shape.net(position) : shape.lastLayer?.(position);
}

export function pictureOf(scene: Scene, view: View): Picture {
  const drawing = drawingOf(scene, view);
  if (drawing) return flatPicture(scene, drawing);
  const perspective = new Perspective(new Projection(scene.camera, framingRadius(scene)));
  const body = scene.shape.body();
  return {
    box: PERSPECTIVE_BOX,
    paths:
      body.kind === 'grid'
        ? gridBodyPaths(body, scene, perspective)
        : pieceBodyPaths(body, scene, perspective),
  };
}

export function rootAttributes({ box }: Picture): Attributes {
  return { viewBox: box.map(rounded).join(' '), 'stroke-linejoin': 'round' };
}
