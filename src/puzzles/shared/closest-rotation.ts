/**
 * The share of the stickers that must be at home for an orientation to count. One layer of a
 * Skewb or a 2x2, or Roux's two blocks, is above it; a scramble rarely is.
 */
const LEAST_AT_HOME = 0.4;

/**
 * Of several whole-puzzle rotations, the one that puts most stickers where `moves` put them.
 * The first wins a tie, and also where none matches better than chance.
 */
export function closestRotation<Move>(
  rotations: readonly (readonly Move[])[],
  moves: readonly Move[],
  permutationOf: (moves: readonly Move[]) => Uint32Array,
): readonly Move[] {
  const moved = permutationOf(moves);
  const matches = rotations.map(
    (rotation) => permutationOf(rotation).filter((sticker, at) => sticker === moved[at]).length,
  );
  const most = Math.max(...matches);
  return rotations[most > LEAST_AT_HOME * moved.length ? matches.indexOf(most) : 0];
}
