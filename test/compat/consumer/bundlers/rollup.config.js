import { nodeResolve } from '@rollup/plugin-node-resolve';

export default { input: 'app/main.js', plugins: [nodeResolve()], output: { dir: 'out/rollup' } };
