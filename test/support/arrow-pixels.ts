/** Finds arrows in a picture from its pixels alone. */

/** Each pixel's distance from the nearest one outside the mask, by a two-pass chamfer transform. */
function depthsOf(mask, width) {
  const depths = Float32Array.from(mask, (isSet) => (isSet ? Infinity : 0));
  for (const sign of [1, -1]) {
    for (let step = 0; step < depths.length; step++) {
      const at = sign > 0 ? step : depths.length - 1 - step;
      if (depths[at] === 0) continue;
      const before = (offset) => depths[at - sign * offset] ?? 0;
      const straight = Math.min(before(1), before(width)) + 1;
      const diagonal = Math.min(before(width - 1), before(width + 1)) + Math.SQRT2;
      depths[at] = Math.min(depths[at], straight, diagonal);
    }
  }
  return depths;
}

function regionsOf(mask, width) {
  const unseen = mask.slice();
  const regions = [];
  for (let start = unseen.indexOf(1); start >= 0; start = unseen.indexOf(1, start)) {
    const region = [start];
    unseen[start] = 0;
    for (const at of region) {
      for (const next of [at - 1, at + 1, at - width, at + width]) {
        if (unseen[next]) region.push(next);
        unseen[next] = 0;
      }
    }
    regions.push(region);
  }
  return regions;
}

/** Thinner regions are outlines. */
const LEAST_DEPTH = 3.5;

/**
 * The arrows whose colour passes `isInk`. A `head` is an arrow's thickest point, and its `shaft`
 * is the middle of what lies just behind the head.
 */
export function arrowsIn({ width, height, data }, isInk) {
  const mask = new Uint8Array(width * height).map((_, at) =>
    isInk(data.subarray(4 * at, 4 * at + 4)),
  );
  const depths = depthsOf(mask, width);
  const pointOf = (at) => [(at % width) + 0.5, Math.floor(at / width) + 0.5];
  return regionsOf(mask, width).flatMap((region) => {
    const thickest = region.reduce((best, at) => (depths[at] > depths[best] ? at : best));
    if (depths[thickest] < LEAST_DEPTH) return [];
    const head = pointOf(thickest);
    const behind = region.map(pointOf).filter(([x, y]) => {
      const reach = Math.hypot(x - head[0], y - head[1]) / depths[thickest];
      return reach > 2.4 && reach < 4;
    });
    const shaft = [0, 1].map(
      (axis) => behind.reduce((sum, point) => sum + point[axis], 0) / behind.length,
    );
    return [{ head, shaft }];
  });
}
