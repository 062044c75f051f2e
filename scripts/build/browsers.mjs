/** The oldest browsers that the builds run in. The build lowers syntax to them, and lint holds APIs. */
export const OLDEST_BROWSERS = { chrome: '111', firefox: '115', safari: '16.4' };

/** The same, as esbuild's targets. */
export const BROWSERS = Object.entries(OLDEST_BROWSERS).map((entry) => entry.join(''));
