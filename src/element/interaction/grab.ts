import { Projection } from '../../geometry/camera.js';
import type { Gesture, Sample } from '../../input/gesture.js';
import { LayerDrag } from '../../input/layer-drag.js';
import { framingRadius } from '../../render/framing.js';
import { hitTest } from '../../render/picking.js';
import type { Scene } from '../../render/scene.js';
import type { Commands } from '../state/commands.js';

/**
 * The drag that a press on the puzzle starts, if it lands on something that turns. `scene` is at
 * rest, since the drag starts from where the moves that are still being shown end.
 */
export function grabLayer(commands: Commands, scene: Scene, sample: Sample): Gesture | undefined {
  const { shape, position } = scene;
  const player = commands.store.state.current?.player;
  const projection = new Projection(scene.camera, framingRadius(scene));
  const hit = hitTest(scene, projection.rayThrough(sample.point));
  if (!player || !hit) return undefined;
  const grips = shape.grips(position, hit);
  const tapped = shape.tap?.(position, hit);
  if (grips.length === 0 && tapped === undefined) return undefined;
  void commands.setPlaying(false);
  const isUnchanged = (): boolean =>
    commands.store.state.current?.player === player && player.timeline.position === position;
  const turn = (move: unknown, from?: number): void => {
    if (isUnchanged()) commands.attempt(commands.turn(move, { source: 'pointer', from }));
  };
  return new LayerDrag(grips, hit, projection, sample, {
    hold(held) {
      if (isUnchanged()) player.hold(held);
      return isUnchanged();
    },
    turn: ({ move, progress }) => turn(move, progress),
    springBack: () => player.springBack(),
    tap() {
      if (tapped !== undefined) turn(tapped);
    },
  });
}
