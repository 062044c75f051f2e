/** What each stage of the phased solver says that it does, as a person would check it. */

import { expect } from 'vitest';
import { range } from '../../src/util/numbers.js';
import { facesAfter } from './point-cube.js';

const isUniform = (colors) => new Set(colors).size === 1;
const quarterTurn = (face) => face.map((_, row) => face.map((line) => line[row]).reverse());
/** A face seen with each of its sides on top. */
const views = (face) => range(4).map((turns) => range(turns).reduce(quarterTurn, face));
const within = (line, margin) => line.slice(margin, line.length - margin);
const middleOf = (face, margin) => within(face, margin).flatMap((row) => within(row, margin));

/** Colours are numbered so that opposite ones, like opposite faces, differ by 3. */
function sortedAxes(faces) {
  return range(3).filter((axis) =>
    isUniform(
      [faces[axis], faces[axis + 3]].flatMap((face) => middleOf(face, 1)).map((color) => color % 3),
    ),
  ).length;
}

/** For each corner of a face and each line, the L that runs from the diagonal to the two sides. */
function hasWholeLs(face) {
  const lines = range(Math.floor(face.length / 2)).slice(1);
  return views(face).every((view) =>
    lines.every((line) =>
      isUniform(range(line).flatMap((at) => [view[at + 1][line], view[line][at + 1]])),
    ),
  );
}

function isReducedTo(faces, margin) {
  const hasWholeSides = (face) => views(face).every(([side]) => isUniform(within(side, margin)));
  return faces.every((face) => hasWholeSides(face) && isUniform(middleOf(face, margin)));
}

/** For each axis, the faces round it, and whether the edges along it are their columns. */
const BELTS = [
  { 1: true, 2: true, 4: true, 5: true },
  { 0: false, 2: false, 3: false, 5: false },
  { 0: true, 3: true, 1: false, 4: false },
];

function hasFourParallelEdges(faces) {
  return BELTS.some((belt) =>
    Object.entries(belt).every(([face, areColumns]) => {
      const view = areColumns ? quarterTurn(faces[face]) : faces[face];
      return isUniform(within(view[0], 1)) && isUniform(within(view.at(-1), 1));
    }),
  );
}

const isSolved = (faces) => faces.every((face) => isUniform(face.flat()));

const GOALS = {
  'phased.first-axis': (faces) => sortedAxes(faces) >= 1,
  'phased.other-axes': (faces) => sortedAxes(faces) === 3,
  'phased.blocks': (faces) => faces.every(hasWholeLs),
  'phased.inner-edges': (faces, { layer }) => isReducedTo(faces, layer - 1),
  'phased.four-edges': hasFourParallelEdges,
  'phased.last-edges': (faces) => isReducedTo(faces, 1),
  'phased.3x3': isSolved,
  'phased.direct': isSolved,
};

/** Replays a solution of a 5x5 or larger on a separate model, and checks it after each stage. */
export function expectStagesMet(cube, { stages, moves, length }) {
  let faces = facesAfter(cube.stickers, '');
  for (const stage of stages) {
    faces = facesAfter(faces.flat(2), stage.moves);
    expect(GOALS[stage.id](faces, stage.values), stage.name).toBe(true);
  }
  expect(isSolved(facesAfter(cube.stickers, moves))).toBe(true);
  expect(moves.split(' ').filter(Boolean)).toHaveLength(length);
}

/** The ids of the stages whose goals a cube already meets. */
export function goalsMetBy(cube) {
  const faces = facesAfter(cube.stickers, '');
  return Object.keys(GOALS).filter((id) => GOALS[id](faces, { layer: 3 }));
}
