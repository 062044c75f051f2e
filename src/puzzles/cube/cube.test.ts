import fc from 'fast-check';
import { ExperimentalPGNotation, getPuzzleGeometryByName } from 'cubing/puzzle-geometry';
import { KPuzzle } from 'cubing/kpuzzle';
import { describe, expect, it } from 'vitest';
import { thrownBy } from '../../../test/support/thrown.js';
import { loadPuzzle } from '../../api/load-puzzle.js';
import { readAlgorithm } from '../../notation/algorithm.js';
import { range } from '../../util/numbers.js';
import { cubeModel } from './cube.js';
import { Cube } from './index.js';
import { numberedStickers } from './turning.js';

const SEEDED = { seed: 2026, numRuns: 60 };

/** Any face, wide, slice, range or rotation move. */
function anyMove(size) {
  const depth = fc.integer({ min: 1, max: size - 1 });
  const face = fc.constantFrom(...'URFDLB');
  const layers = fc.oneof(
    face,
    fc.constantFrom(...'xyz'),
    fc.tuple(depth, face).map(([layer, letter]) => `${layer}${letter}`),
    fc.tuple(depth, face).map(([layer, letter]) => `${layer}${letter}w`),
    fc.tuple(depth, depth, face).map(([a, b, letter]) => `${a < b ? `${a}-` : ''}${b}${letter}w`),
  );
  return fc.tuple(layers, fc.constantFrom('', '2', "'")).map((parts) => parts.join(''));
}

const anyMoves = (size) =>
  fc.array(anyMove(size), { maxLength: 25, size: 'max' }).map((moves) => moves.join(' '));
const anyCase = fc
  .integer({ min: 2, max: 9 })
  .chain((size) => fc.tuple(fc.constant(size), anyMoves(size), anyMoves(size)));
const forAll = (property) =>
  fc.assert(
    fc.asyncProperty(anyCase, ([size, a, b]) => property(size, a, b)),
    SEEDED,
  );

describe('against the cubing package', () => {
  /** The faces towards which each face's columns and rows count. */
  const FRAMES = { U: 'RF', R: 'BD', F: 'RD', D: 'RB', L: 'FD', B: 'LD' };
  const dot = (a, b) => a.reduce((total, value, axis) => total + value * b[axis], 0);
  const middleOf = ({ coords }) => range(3).map((axis) => (coords[axis] + coords[axis + 6]) / 2);

  /** Reads facelets off the peer's own 3D model, so that none of our geometry is involved. */
  function peerOf(size) {
    const options = { allMoves: true, addRotations: true };
    const geometry = getPuzzleGeometryByName(`${size}x${size}x${size}`, options);
    const definition = geometry.getKPuzzleDefinition(true);
    const experimentalPGNotation = new ExperimentalPGNotation(
      geometry,
      geometry.getOrbitsDef(true),
    );
    const puzzle = new KPuzzle(experimentalPGNotation.remapKPuzzleDefinition(definition), {
      experimentalPGNotation,
    });
    const { stickers, faces } = geometry.get3d();
    const towards = (letter) => middleOf(faces.find(({ name }) => name === letter));
    const inOrder = Object.entries(FRAMES).flatMap(([letter, [right, down]]) => {
      const place = (sticker) =>
        100 * dot(middleOf(sticker), towards(down)) + dot(middleOf(sticker), towards(right));
      const onFace = stickers.filter(({ face, isDup }) => faces[face].name === letter && !isDup);
      return onFace.sort((a, b) => place(a) - place(b));
    });
    return (moves) => {
      const { patternData } = puzzle.defaultPattern().applyAlg(moves);
      const letters = inOrder.map(({ orbit, ord, ori }) => {
        const piece = stickers.filter(
          (each) => each.orbit === orbit && each.ord === patternData[orbit].pieces[ord],
        );
        const side = (ori + piece.length - patternData[orbit].orientation[ord]) % piece.length;
        return faces[piece.find((each) => each.ori === side).face].name;
      });
      return letters.join('');
    };
  }

  it.each([2, 3, 4, 5, 6, 7])('agrees sticker for sticker on size %i', (size) => {
    const peer = peerOf(size);
    fc.assert(
      fc.property(
        anyMoves(size),
        (moves) => String(Cube.solved(size).apply(moves)) === peer(moves),
      ),
      { ...SEEDED, numRuns: 20 },
    );
  });
});

describe('the group axioms', () => {
  it('plays two lists in turn as it plays them joined', () =>
    forAll(async (size, a, b) => {
      const solved = Cube.solved(size);
      expect(String(solved.apply(a).apply(b))).toBe(String(solved.apply(`${a} ${b}`)));
    }));

  it('undoes moves by their inverse, and keeps their effect when simplified', () =>
    forAll(async (size, a, b) => {
      const puzzle = await loadPuzzle('cube', { size });
      const start = puzzle.solved().apply(a);
      expect(String(start.apply(b).apply(puzzle.invert(b)))).toBe(String(start));
      expect(String(start.apply(puzzle.simplify(b)))).toBe(String(start.apply(b)));
      expect(puzzle.simplify(`${b} ${puzzle.invert(b)}`)).toBe('');
    }));

  it('has the known orders', () => {
    const order = (moves) =>
      range(2000).find((times) => times > 0 && Cube.solved(3).apply(`(${moves})${times}`).isSolved);
    expect(['R', "R U R' U'", 'R U'].map(order)).toEqual([4, 6, 105]);
  });

  it('carries any per-sticker array as it carries colours, and reaches only valid states', () =>
    forAll(async (size, moves) => {
      const model = cubeModel(size);
      const origins = numberedStickers(size);
      model.carry(origins, readAlgorithm(model.syntax, moves).moves);
      const cube = Cube.solved(size).apply(moves);
      expect(
        Array.from(origins, (origin) => 'URFDLB'[Math.floor(origin / size ** 2)]).join(''),
      ).toBe(String(cube));
      cube.validate();
    }));
});

describe('round trips', () => {
  it('holds for facelets, nets, pieces and written moves', () =>
    forAll(async (size, moves) => {
      const cube = Cube.solved(size).apply(moves);
      const written = (await loadPuzzle('cube', { size })).expand(moves);
      const copies = [
        Cube.from(String(cube)),
        Cube.from(cube.format('net')),
        Cube.fromPieces(cube.pieces()),
        Cube.solved(size).apply(written),
      ];
      expect(copies.map(String)).toEqual(copies.map(() => String(cube)));
    }));
});

describe('Cube', () => {
  it.each([2, 3, 4, 11])('has the right pieces on size %i', (size) => {
    const kinds = Cube.solved(size)
      .pieces()
      .map(({ kind }) => kind);
    const counts = ['corner', 'edge', 'inner'].map(
      (kind) => kinds.filter((each) => each === kind).length,
    );
    expect(counts).toEqual([8, 12 * (size - 2), 6 * (size - 2) ** 2]);
  });

  it('gives a piece a position and a colour on each axis', () => {
    const pieces = Cube.solved(4).apply('R').pieces();
    expect(pieces).toContainEqual({ kind: 'corner', position: [2, 2, 2], colors: ['R', 'F', 'D'] });
    expect(pieces).toContainEqual({ kind: 'edge', position: [-1, 2, 2], colors: [null, 'U', 'F'] });
  });

  it.each([
    [4, { axis: 'x', layer: 2, amount: -1 }, 'R'],
    [4, { axis: 'y', layer: -1, amount: 1 }, '2D'],
    [3, { axis: 'z', layer: 0, amount: 6 }, 'S2'],
  ])('turns by axis and layer on size %i: %j', (size, turn, move) => {
    expect(String(Cube.solved(size).turn(turn))).toBe(String(Cube.solved(size).apply(move)));
  });

  it('is solved in any orientation, but not in a mirror', () => {
    expect(Cube.solved(4).apply('x y').isSolved).toBe(true);
    expect(Cube.from(Array.from('ULFDRB', (face) => face.repeat(9)).join('')).isSolved).toBe(false);
  });

  it('is immutable', () => {
    const cube = Cube.solved(3);
    cube.apply('R');
    expect([cube.isSolved, Object.isFrozen(cube)]).toEqual([true, true]);
  });

  it.each([
    [() => Cube.solved(1), 'invalid-option'],
    [() => Cube.solved(2.5), 'invalid-option'],
    [() => Cube.solved(1001), 'too-large'],
    [() => Cube.solved(4).turn({ axis: 'x', layer: 0 }), 'invalid-option'],
    [() => Cube.solved(4).turn({ axis: 'w', layer: 1 }), 'invalid-option'],
    [() => Cube.solved(3).apply(null), 'invalid-move'],
    [() => Cube.fromPieces(Cube.solved(3).pieces().slice(1)), 'invalid-state'],
    [
      () => Cube.fromPieces(Cube.solved(2).pieces().fill(Cube.solved(2).pieces()[0])),
      'invalid-state',
    ],
  ])('refuses %s', (action, code) => {
    expect(thrownBy(action)).toMatchObject({ name: 'CubeError', code });
  });
});
