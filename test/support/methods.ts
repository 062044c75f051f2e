import { expect } from 'vitest';
import { Cube } from '../../src/puzzles/cube/index.js';
import { cornerSlots, edgeSlots } from '../../src/puzzles/cube/orbits.js';
import { randomCube } from '../../src/puzzles/cube/random-stickers.js';
import { unrankPermutation } from '../../src/search/ranking.js';
import { parityOf, range, sum } from '../../src/util/numbers.js';
import { seededRandom } from '../../src/util/random.js';

export function randomCubes(count: number): Cube[] {
  const holdings = ['', 'z2', "x y'"];
  return range(count).map((at) =>
    randomCube(seededRandom('methods', at), 3).apply(holdings[at % holdings.length]),
  );
}

/** Each stage passes its check, and says which stickers it solves. */
export function expectStages(cube: Cube, solution, checks: ((cube: Cube) => boolean)[]): void {
  let now = cube;
  const passed = solution.stages.map(({ moves }, at) => checks[at]((now = now.apply(moves))));
  expect(passed).toEqual(checks.map(() => true));
  expect(solution.moves.split(' ').filter((move) => /^[^xyz]/.test(move))).toHaveLength(
    solution.length,
  );
  const named = new Set(solution.stages.flatMap(({ stickers }) => stickers));
  expect(named.size).toBeGreaterThanOrEqual(49);
}

/** Every way for four pieces to lie in the top layer. */
function arrangements(sides: number, isPermuted: boolean, isTwisted: boolean) {
  return range(isPermuted ? 24 : 1).flatMap((rank) =>
    range(isTwisted ? sides ** 4 : 1)
      .map((digits) => range(4).map((at) => Math.floor(digits / sides ** at) % sides))
      .filter((twists) => sum(twists) % sides === 0)
      .map((twists) => ({ places: unrankPermutation(rank, 4), twists })),
  );
}

/** Every last layer of a kind, as where each sticker is. */
export function lastLayers({ isPermuted = true, isTwisted = true, hasEdges = true }): Uint8Array[] {
  const edgeCases = arrangements(2, hasEdges && isPermuted, hasEdges && isTwisted);
  return arrangements(3, isPermuted, isTwisted).flatMap((corners) =>
    edgeCases
      .filter((edges) => !hasEdges || parityOf(edges.places) === parityOf(corners.places))
      .map((edges) => {
        const position = Uint8Array.from(range(54));
        for (const [slots, { places, twists }] of [
          [cornerSlots(3), corners],
          [edgeSlots(3), edges],
        ]) {
          twists.forEach((twist, piece) => {
            const to = slots[places[piece]];
            slots[piece].forEach((home, side) => (position[home] = to[(side + twist) % to.length]));
          });
        }
        return position;
      }),
  );
}
