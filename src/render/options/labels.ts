import { CubeError } from '../../core/errors.js';
import { tooLarge } from '../../core/limits.js';
import { piecesNamed } from '../../core/piece-names.js';
import type { Model } from '../../core/puzzle.js';
import type { Labels } from '../scene.js';
import { badEntry } from './bad-entry.js';
import { speffzLetter } from './speffz.js';

/** Every sticker of a 16×16×16. Each label is a node, and more could not be read anyway. */
const MOST_LABELS = 1536;
const LONGEST_LABEL = 64;
/** A word, or a name with its text, which needs quotes to hold a space or a comma. */
const ENTRY = /(?=[^\s,])([^\s,:]*)(?::(?:"([^"]*)"|'([^']*)'|([^\s,]*)))?/g;

function checkCount(count: number): void {
  if (count > MOST_LABELS) throw tooLarge('Too many stickers have labels', MOST_LABELS);
}

function speffzTexts({ id, size, name }: Model, count: number): [number, string][] {
  if (id !== 'cube' || !size) {
    throw new CubeError('unsupported', `A ${name} has no Speffz letters.`);
  }
  checkCount(count);
  return Array.from({ length: count }, (_, sticker) => [
    sticker,
    speffzLetter(size, sticker) ?? '',
  ]);
}

/** Reads `faces`, `colors`, `speffz` and entries such as `UF:A`, in any mixture. Entries win. */
export function readLabels(text: string | undefined, model: Model): Labels | undefined {
  const colors = model.shape.colors(model.solved());
  const words = new Set<string>();
  const own = new Map<number, string>();
  for (const match of (text ?? '').matchAll(ENTRY)) {
    const [entry, name] = match;
    const fail = (problem: string): Error => badEntry('labels', entry, problem, match.index);
    const label = match.at(2) ?? match.at(3) ?? match.at(4);
    if (label === undefined) {
      if (!/^(?:faces|colou?rs|speffz|none)$/i.test(name)) {
        throw fail('is not faces, colors, speffz or a sticker and its text, such as UF:A');
      }
      words.add(name.toLowerCase().replace('colours', 'colors'));
      continue;
    }
    const pieces = piecesNamed(model, name);
    if (!pieces) throw fail(`names no piece of a ${model.name}`);
    if (label.length > LONGEST_LABEL) throw tooLarge('A label is too long', LONGEST_LABEL);
    const picked = pieces.stickers.filter((each) => (pieces.face ?? colors[each]) === colors[each]);
    checkCount(picked.length);
    for (const sticker of picked) own.set(sticker, label);
  }
  if (words.size + own.size === 0) return undefined;
  const texts = new Map([
    ...(words.has('speffz') ? speffzTexts(model, colors.length) : []),
    ...own,
  ]);
  checkCount(words.has('colors') ? colors.length : texts.size);
  return { faces: words.has('faces'), colors: words.has('colors'), texts };
}
