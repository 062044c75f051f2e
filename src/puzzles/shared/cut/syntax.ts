import type { MoveSyntax, Spelling } from '../../../core/syntax.js';
import { dot } from '../../../geometry/vector.js';
import { WHOLE, type CutMove, type CutLayer } from './design.js';
import { LayerNames } from './layer-names.js';
import { layerContains, shortestAmount, type Mechanism } from './mechanism.js';
import { areParallel } from './planes.js';
import { MoveReader } from './reader.js';

export function writeMove(move: CutMove, spelling?: Spelling): string {
  const { commonName, order, signed, depth } = move.layer;
  const name = spelling === 'common' && commonName ? commonName : move.layer.name;
  const amount = shortestAmount(move);
  const steps = Math.abs(amount) || order;
  if (signed && steps === 2 && depth !== WHOLE) return signed + (amount > 0 ? '++' : '--');
  return `${name}${steps === 1 ? '' : steps}${amount < 0 ? "'" : ''}`;
}

export function writeMoves(moves: readonly CutMove[]): string {
  return moves.map((move) => writeMove(move)).join(' ');
}

export function invertMove({ layer, amount }: CutMove): CutMove {
  return { layer, amount: -amount };
}

/** Turns of two layers commute when the layers share an axis, or share no piece. */
function layersCommute({ stickers }: Mechanism, a: CutLayer, b: CutLayer): boolean {
  if (areParallel(a.axis, b.axis)) return true;
  return !stickers.some(({ centre }) => layerContains(a, centre) && layerContains(b, centre));
}

export function mergeMoves(first: CutMove, second: CutMove): CutMove[] | undefined {
  const [a, b] = [first.layer, second.layer];
  const areRotations = a.depth === WHOLE && b.depth === WHOLE;
  if (a !== b && !(areRotations && areParallel(a.axis, b.axis))) return undefined;
  const total = first.amount + Math.sign(dot(a.axis, b.axis)) * second.amount;
  const amount = shortestAmount({ layer: a, amount: total });
  return amount === 0 ? [] : [{ layer: a, amount }];
}

export function cutSyntax(mechanism: Mechanism): MoveSyntax<CutMove> {
  const names = new LayerNames(mechanism.design);
  return {
    example: mechanism.design.example,
    reader(scanner) {
      const reader = new MoveReader(scanner, mechanism.design, names.reader(scanner));
      return () => reader.read();
    },
    write: writeMove,
    invert: invertMove,
    commutes: (first, second) => layersCommute(mechanism, first.layer, second.layer),
    merge: mergeMoves,
    isIdle: (move) => shortestAmount(move) === 0,
    isRotation: ({ layer }) => layer.depth === WHOLE,
  };
}
