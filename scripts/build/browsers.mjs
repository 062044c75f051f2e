/** The oldest browsers that the builds run in, as esbuild's targets. `eslint.config.mjs` holds their APIs. */
export const BROWSERS = ['chrome111', 'firefox115', 'safari16.4'];
