/** A cube as coloured points in space. It shares no code with the library, and so can check it. */

type Point = number[];

/** For each face of the state text: its normal, and the directions of its columns and its rows. */
const FRAMES: Record<string, Point[]> = {
  U: [
    [0, 1, 0],
    [1, 0, 0],
    [0, 0, 1],
  ],
  R: [
    [1, 0, 0],
    [0, 0, -1],
    [0, -1, 0],
  ],
  F: [
    [0, 0, 1],
    [1, 0, 0],
    [0, -1, 0],
  ],
  D: [
    [0, -1, 0],
    [1, 0, 0],
    [0, 0, -1],
  ],
  L: [
    [-1, 0, 0],
    [0, 0, 1],
    [0, -1, 0],
  ],
  B: [
    [0, 0, -1],
    [-1, 0, 0],
    [0, -1, 0],
  ],
};

const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

function clockwise(point: Point, normal: Point): Point {
  return point.map((_, axis) => {
    const [next, last] = [(axis + 1) % 3, (axis + 2) % 3];
    const across = point[next] * normal[last] - point[last] * normal[next];
    return normal[axis] * dot(point, normal) + across;
  });
}

/** The faces, as rows of colours, after outer-block turns. It throws on any other move. */
export function facesAfter(colors: ArrayLike<number>, moves: string): number[][][] {
  const size = Math.sqrt(colors.length / 6);
  const lines = Array.from({ length: size }, (_, line) => 2 * line - size + 1);
  const places = Object.values(FRAMES).map(([normal, right, down]) =>
    lines.map((y) =>
      lines.map((x) => normal.map((n, at) => size * n + x * right[at] + y * down[at])),
    ),
  );
  let points = places.flat(2);
  for (const move of moves.split(' ').filter(Boolean)) {
    const [, layers, face, wide, suffix] = /^(\d(?=.w))?([URFDLB])(w?)(2|'|)$/.exec(move);
    const [normal] = FRAMES[face];
    const cut = size - 2 * Number(layers ?? (wide ? 2 : 1));
    for (let quarters = { '': 1, 2: 2, "'": 3 }[suffix]; quarters > 0; quarters--) {
      points = points.map((point) => (dot(point, normal) > cut ? clockwise(point, normal) : point));
    }
  }
  const colorAt = new Map(points.map((point, sticker) => [String(point), colors[sticker]]));
  return places.map((face) => face.map((row) => row.map((point) => colorAt.get(String(point)))));
}
