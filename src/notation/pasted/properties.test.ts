import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { thrownBy } from '../../../test/support/thrown.js';
import { CubeError } from '../../core/errors.js';
import { MAX_MARKS } from '../../core/limits.js';
import { DIALECTS } from '../../core/syntax.js';
import { fullReader } from '../../puzzles/cube/full-reader.js';
import { installFullReader, needsFullReader, plainReader } from '../../puzzles/cube/readers.js';
import { loadKit, PUZZLES } from '../../registry/puzzles.js';
import { SCRAMBLERS } from '../../registry/scramblers.js';
import { seededRandom } from '../../util/random.js';
import { readAlgorithm } from '../algorithm.js';
import { writeAll } from '../moves.js';
import { TextScanner } from '../scanner.js';

const cube = await loadKit('cube');
const others = Object.keys(PUZZLES).filter((id) => id !== 'cube');
const models = [
  ...[2, 3, 4, 5, 7].map((size) => cube.model(size)),
  ...(await Promise.all(others.map(loadKit))).map((kit) => kit.model()),
];

const PARTS = String.raw`R U F L B D r u m M x y z w s a c S H Z Br Dfr UR ALL 2 3 0 12 1,0 ' - + ++
  , : ; . / // /* */ # * ^ ( ) [ ] { } < > -> → ² ³ " (1f) (2f) 1. 7.71 Moves: Cross: @ = \ ’ _
  https://alg.cubing.net/?alg= %5B &`.split(/\s+/);
const part = fc.oneof(
  { arbitrary: fc.constantFrom(...PARTS), weight: 3 },
  { arbitrary: fc.constantFrom('R', 'U', ' ', ' ', ' ', '\n', '\r', '\u200b'), weight: 4 },
);
const anyText = fc.array(part, { maxLength: 9, size: 'max' }).map((parts) => parts.join(''));

function outcomeOf({ syntax }, text, notation?) {
  const warnings = [];
  try {
    const onWarning = ({ code }) => warnings.push(code);
    const { moves } = readAlgorithm(syntax, text, { notation, onWarning });
    return { moves: writeAll(syntax, moves), warnings };
  } catch (error) {
    if (error instanceof CubeError) return { error };
    throw error;
  }
}

afterEach(() => {
  installFullReader(fullReader);
  vi.restoreAllMocks();
});

it('reads plain SiGN as the layers that it names', () => {
  const move = fc.record({
    face: fc.nat(5),
    depths: fc.tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 3 })),
    amount: fc.constantFrom(1, -1, 2, -2),
    isLowerCase: fc.boolean(),
  });
  const property = fc.property(fc.integer({ min: 3, max: 7 }), fc.array(move), (size, drawn) => {
    const moves = drawn.map(({ face, depths, amount }) => {
      return { face, outer: Math.min(...depths), inner: Math.max(...depths), amount };
    });
    const words = moves.map(({ face, outer, inner, amount }, at) => {
      const letter = 'URFDLB'[face];
      const wide = drawn[at].isLowerCase ? letter.toLowerCase() : `${letter}w`;
      const suffix = `${Math.abs(amount) === 2 ? 2 : ''}${amount < 0 ? "'" : ''}`;
      if (outer === inner) return `${outer > 1 ? outer : ''}${letter}${suffix}`;
      return `${outer > 1 ? `${outer}-` : ''}${inner > 2 ? inner : ''}${wide}${suffix}`;
    });
    expect(readAlgorithm(cube.model(size).syntax, words.join(' ')).moves).toEqual(moves);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it.each(models)(
  'reads the scrambles of a $name alike in every dialect, and warns of none',
  async (model) => {
    const { randomMoves } = await SCRAMBLERS[model.id].loadRandomMoves();
    const random = seededRandom(model.name);
    for (let run = 0; run < 10; run++) {
      const text = randomMoves(random, { size: model.size });
      const moves = text.split(/\s+/).join(' ');
      for (const notation of DIALECTS.filter((each) => each !== 'sheet' || /U/.test(text))) {
        expect(outcomeOf(model, text, notation)).toEqual({ moves, warnings: [] });
      }
    }
  },
);

it('gives only moves, or a coded error that points into the text', () => {
  const anyModel = fc.constantFrom(...models.keys());
  const property = fc.property(
    anyModel,
    fc.constantFrom(...DIALECTS),
    anyText,
    (at, notation, text) => {
      const { error } = outcomeOf(models[at], text, notation);
      if (!error || error.code === 'too-large') return;
      expect(error.code).toBe('invalid-move');
      expect(text.slice(error.offset, error.offset + error.text.length)).toBe(error.text);
    },
  );
  fc.assert(property, { seed: 2, numRuns: 4000 });
});

it("never lets the cube's plain reader differ from its full one, but by asking for it", () => {
  const anyCube = fc.constantFrom(3, 4, 5);
  const property = fc.property(
    anyCube,
    fc.constantFrom(...DIALECTS),
    anyText,
    (size, notation, text) => {
      installFullReader(plainReader);
      const plain = outcomeOf(cube.model(size), text, notation);
      if (needsFullReader(plain.error, text)) return;
      installFullReader(fullReader);
      const full = outcomeOf(cube.model(size), text, notation);
      expect({ ...plain, error: plain.error?.code }).toEqual({ ...full, error: full.error?.code });
    },
  );
  fc.assert(property, { seed: 3, numRuns: 4000 });
});

describe('the cost of text', () => {
  /** How many patterns are tried, and how many characters they match. */
  function costOf(model, text, notation) {
    const { take } = TextScanner.prototype;
    let cost = 0;
    TextScanner.prototype.take = function (pattern) {
      const match = take.call(this, pattern);
      cost += 1 + (match?.[0].length ?? 0);
      return match;
    };
    try {
      expect(outcomeOf(model, text, notation).error).toBeUndefined();
    } finally {
      TextScanner.prototype.take = take;
    }
    return cost;
  }

  it.each([
    ['cube', 'sign', 'R U’ (F)2 [r, D] // why\r'],
    ['cube', 'sign', 'First pair: R -> U {a} (2f)\n'],
    ['cube', 'slice', '(),'],
    ['cube', 'wca', "R U' "],
    ['cube', 'blind', "UD: U/R' E R\nF; M U * 2\n"],
    ['skewb', 'sheet', "S y r' R "],
    ['megaminx', 'sign', 'Br DR +- FRU '],
  ])('is linear on a %s, in %s, for %j', (id, notation, unit) => {
    const model = models.findLast((each) => each.id === id);
    const [short, long] = [50, 500].map((count) => costOf(model, unit.repeat(count), notation));
    expect(long / short).toBeCloseTo(10, 0);
  });

  it.each(['()', '#\n'])('is bounded for %j, which makes no move', (unit) => {
    const error = thrownBy(() => readAlgorithm(models[1].syntax, unit.repeat(MAX_MARKS + 1)));
    expect(error.code).toBe('too-large');
  });
});
