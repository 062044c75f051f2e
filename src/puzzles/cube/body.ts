import type { Facet, GridBody, PieceBody, Slab, Solid } from '../../geometry/shape.js';
import { add, AXES, scale } from '../../geometry/vector.js';
import { range } from '../../util/numbers.js';
import { FACES } from './faces.js';
import { stickerAt, type Cell } from './geometry.js';
import { blockOf, type CubeMove } from './move.js';

/** Beyond this size pieces are too small for their bevels to show in outline. */
const LARGEST_MODELLED = 7;
/** As a fraction of a piece's width. */
const BEVEL = 0.11;
const QUARTER_TURN = Math.PI / 2;
const FACET_CORNERS = [
  [-1, -1],
  [-1, 1],
  [1, 1],
  [1, -1],
];

function slabOf(size: number, move: CubeMove): Slab {
  const { axis, first, last, quarters } = blockOf(size, move);
  return { axis, first, last, angle: quarters * QUARTER_TURN };
}

function solidAt(size: number, cell: Cell): Solid {
  const width = 2 / size;
  const facets = FACES.map(({ normal, right, down }, face): Facet => {
    const middle = add(cell, scale(normal, 0.5));
    const corners = FACET_CORNERS.map(([column, row]) =>
      scale(add(middle, add(scale(right, column / 2), scale(down, row / 2))), width),
    );
    const isOutside = middle.some((component) => Math.abs(component) === size / 2);
    return isOutside ? { corners, sticker: stickerAt(size, face, cell) } : { corners };
  });
  return { facets, bevel: BEVEL * width };
}

/** Every cell is a piece, hidden ones too, so that a turning layer is solid inside. */
function pieceBody(size: number): PieceBody<unknown, CubeMove> {
  const reach = (size - 1) / 2;
  const steps = range(size).map((step) => step - reach);
  const cells = steps.flatMap((x) => steps.flatMap((y) => steps.map((z): Cell => [x, y, z])));
  return {
    kind: 'pieces',
    pieces: cells.map((cell) => [solidAt(size, cell)]),
    spins(_, move) {
      const { axis, first, last, angle } = slabOf(size, move);
      const pieces = range(cells.length).filter((piece) => {
        const layer = cells[piece][axis] + reach;
        return layer >= first && layer <= last;
      });
      return [{ pieces, axis: AXES[axis], angle }];
    },
  };
}

/** The cube fills the box from −1 to 1. */
export function cubeBody(size: number): PieceBody<unknown, CubeMove> | GridBody<CubeMove> {
  if (size <= LARGEST_MODELLED) return pieceBody(size);
  return { kind: 'grid', size, faces: FACES, slab: (move) => slabOf(size, move) };
}
