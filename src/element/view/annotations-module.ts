import { LazyModule } from '../../util/lazy.js';

/** Load it before drawing a scene that has annotations. */
export const annotationsModule = new LazyModule(
  'The annotations',
  () => import('../../render/annotations/dom.js'),
);
