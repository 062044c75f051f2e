/** Mirrors a smart cube from the events of gan-web-bluetooth. */

/** The rotation `second`, and then `first`. */
function multiply([ax, ay, az, aw], [bx, by, bz, bw]) {
  return [
    aw * bx + ax * bw + ay * bz - az * by,
    aw * by - ax * bz + ay * bw + az * bx,
    aw * bz + ax * by - ay * bx + az * bw,
    aw * bw - ax * bx - ay * by - az * bz,
  ];
}

/** `handle` takes each event. `recentre` takes the next attitude as white up and green in front. */
export function mirror(cube) {
  let fromHome;

  function handle(event) {
    if (event.type === 'MOVE') {
      cube.move(event.move, { source: 'device' });
    } else if (event.type === 'FACELETS' && event.facelets !== String(cube.position)) {
      // A move was lost. `reset` also covers a state that is the one the element started from.
      cube.state = event.facelets;
      cube.reset();
    } else if (event.type === 'GYRO') {
      // The cube's +z is white and its +y is blue. The element's +y is up and its +z is the front.
      const { x, y, z, w } = event.quaternion;
      fromHome ??= [-x, -z, y, w];
      cube.attitude = multiply(fromHome, [x, z, -y, w]);
    }
  }

  return { handle, recentre: () => (fromHome = undefined) };
}

/** Events as a cube would send them for a T permutation, with one move lost on the way. */
export function* madeUpEvents(start) {
  const moves = "R U R' U' R' F R R U' R' U' R U R' F'".split(' ');
  let position = start;
  for (const [at, move] of moves.entries()) {
    const [x, z] = [Math.sin(at / 2) / 8, Math.sin(at / 3) / 5];
    yield { type: 'GYRO', quaternion: { x, y: 0, z, w: Math.sqrt(1 - x * x - z * z) } };
    position = position.apply(move);
    if (at !== 4) yield { type: 'MOVE', move };
    if (at % 4 === 3) yield { type: 'FACELETS', facelets: String(position) };
  }
}
