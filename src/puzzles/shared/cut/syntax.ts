import type { MoveSyntax, ReadMove, Scanner, Spelling } from '../../../core/syntax.js';
import { dot } from '../../../geometry/vector.js';
import { readAlgorithm } from '../../../notation/algorithm.js';
import { pastedReader } from '../../../notation/pasted/index.js';
import { WHOLE, type CutMove, type CutLayer } from './design.js';
import { LayerNames } from './layer-names.js';
import { layerContains, shortestAmount, type Mechanism } from './mechanism.js';
import { areParallel } from './planes.js';
import { MoveReader } from './reader.js';
import type { Words } from './words.js';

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
  // The whole puzzle, or a slice through its middle, has a name from each end of its axis.
  const areCentral = [a, b].every(({ depth, upTo = Infinity }) => depth === -upTo);
  if (a !== b && !(areCentral && a.depth === b.depth && areParallel(a.axis, b.axis))) {
    return undefined;
  }
  const total = first.amount + Math.sign(dot(a.axis, b.axis)) * second.amount;
  const amount = shortestAmount({ layer: a, amount: total });
  return amount === 0 ? [] : [{ layer: a, amount }];
}

export function cutSyntax(mechanism: Mechanism): MoveSyntax<CutMove> {
  const { design } = mechanism;
  const names = new LayerNames(design);
  const meanings = new Map<string, readonly CutMove[]>();

  /** The moves of a word's meaning, which is standard text. */
  function movesOf(meaning: string): readonly CutMove[] {
    const moves =
      meanings.get(meaning) ??
      readAlgorithm({ ...syntax, reader: (scanner) => readerOf(scanner) }, meaning).moves;
    meanings.set(meaning, moves);
    return moves;
  }

  function readerOf(scanner: Scanner, readWord?: ReturnType<Words>): ReadMove<CutMove> {
    const reader = new MoveReader(scanner, design, names.reader(scanner), () => {
      const meaning = readWord?.();
      return meaning === undefined ? undefined : movesOf(meaning);
    });
    return () => reader.read();
  }

  const syntax: MoveSyntax<CutMove> = {
    example: design.example,
    reader(scanner) {
      const readWord = scanner.dialect === 'wca' ? undefined : design.words?.(scanner);
      return pastedReader(scanner, { id: design.id, syntax }, readerOf(scanner, readWord));
    },
    write: writeMove,
    invert: invertMove,
    commutes: (first, second) => layersCommute(mechanism, first.layer, second.layer),
    merge: mergeMoves,
    isIdle: (move) => shortestAmount(move) === 0,
    isRotation: ({ layer }) => layer.depth === WHOLE,
  };
  return syntax;
}
