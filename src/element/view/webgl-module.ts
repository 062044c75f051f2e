import { LazyModule } from '../../util/lazy.js';

export const webGLModule = new LazyModule(
  'The 3D view',
  () => import('../../render/webgl/index.js'),
);
