import type { MoveScrambler } from '../../core/job.js';
import { pick } from '../../util/random.js';

/** Opposite faces, which are the only ones that commute. */
const AXES = [
  ['U', 'D'],
  ['F', 'B'],
  ['R', 'BL'],
  ['L', 'BR'],
];

export const randomMoves: MoveScrambler = (random, { length = 30 }) => {
  /** The faces turned since the axis last changed. To turn one again would shorten the scramble. */
  let spent: string[] = [];
  return Array.from({ length }, () => {
    const face = pick(
      random,
      AXES.flat().filter((each) => !spent.includes(each)),
    );
    const isSameAxis = AXES.some((axis) => axis.includes(face) && axis.includes(spent[0]));
    spent = isSameAxis ? [...spent, face] : [face];
    return face + pick(random, ['', "'"]);
  }).join(' ');
};
