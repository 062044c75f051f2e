/** The readers of the rarer settings, which load when one of those is set. */

import { loadKit } from '../../registry/puzzles.js';
import { isPieceList } from '../../render/view-options.js';
import { LazyModule } from '../../util/lazy.js';
import type { Inputs } from './inputs.js';

/** Until it has loaded, the settings that it reads are unset. */
export const annotationReaders = new LazyModule(
  'The annotations',
  () => import('../../render/options/index.js'),
);

/** Until it has loaded, `goal` and `target` go unchecked. A target needs the cube's readers. */
export const goalModule = new LazyModule('The goal', async () => {
  const [module] = await Promise.all([import('../goal/aim.js'), loadKit('cube')]);
  return module;
});

export function needsAnnotationReaders({ arrows, labels, attitude, mask }: Inputs): boolean {
  return (arrows.value ?? labels.value ?? attitude.value) != null || isPieceList(mask.value);
}
