import path from 'node:path';
import { promisify } from 'node:util';
import webpack from 'webpack';

const stats = await promisify(webpack)({
  mode: 'production',
  entry: './app/main.js',
  output: { path: path.resolve('out/webpack') },
  // Minifying three.js would take most of the test's time.
  optimization: { minimize: false },
  performance: false,
});
if (stats.hasErrors() || stats.hasWarnings()) throw new Error(stats.toString('errors-warnings'));
