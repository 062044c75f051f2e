/** The addresses of alg.cubing.net and Twizzle, which hold all that they show. Nothing is fetched. */

import { CubeError, quote } from '../../core/errors.js';

export interface Link {
  readonly puzzle: string;
  /** Set for a cube. */
  readonly size?: number;
  readonly setup: string;
  readonly alg: string;
  /** `end` if the algorithm leads to the setup's position, rather than from it. */
  readonly anchor: 'start' | 'end';
}

const ADDRESS =
  /^\s*<?(?:https?:\/\/)?(?:(alg\.cubing\.net)|(?:\w+\.)?twizzle\.net)[\w/.]*\?([^\s>]*)>?\s*$/i;

/** alg.cubing.net writes a prime as `-` and a space as `_`, and those two and `+` as entities. */
const ESCAPES: Readonly<Record<string, string>> = {
  '-': "'",
  _: ' ',
  '&#45;': '-',
  '&#95;': '_',
  '&#2b;': '+',
};

function unescapeMoves(text: string): string {
  return text.replace(/[-_]|&#(?:45|95|2b);/g, (escape) => ESCAPES[escape]);
}

/** Browsers open no longer address. */
const LONGEST_LINK = 2 ** 21;

/** `undefined` unless the whole text is such an address. */
export function readLink(text: string): Link | undefined {
  const match = text.length <= LONGEST_LINK && ADDRESS.exec(text);
  if (!match) return undefined;
  const isTwizzle = !match[1];
  const query = new URLSearchParams(match[2].replace(/(?<!&)#.*/, '').replaceAll('&amp;', '&'));
  const get = (name: string): string => query.get(name) ?? '';
  const description = get('puzzle-description');
  if (description) {
    throw new CubeError('invalid-move', `The link is for a custom puzzle, ${quote(description)}.`);
  }
  const name = get('puzzle') || '3x3x3';
  const size = /^(\d+)x\1(?:x\1)?$/.exec(name)?.[1];
  const isAnchored = isTwizzle
    ? get('setup-anchor') === 'end'
    : /^alg|end-with-setup$/.test(get('type'));
  return {
    ...(size ? { puzzle: 'cube', size: Number(size) } : { puzzle: name }),
    setup: isTwizzle ? get('setup-alg') : unescapeMoves(get('setup')),
    alg: isTwizzle ? get('alg') : unescapeMoves(get('alg')),
    anchor: isAnchored ? 'end' : 'start',
  };
}
