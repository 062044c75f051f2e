import { tooLarge } from '../../core/limits.js';
import type { Model } from '../../core/puzzle.js';
import { isColor } from '../css-color.js';
import type { Arrows, StickerArrow } from '../scene.js';
import { badEntry } from './bad-entry.js';

const MOST_ARROWS = 500;
/** Entries lie between commas or spaces, but a colour may hold those in its brackets. */
const ENTRY = /(?:\((?:\([^()]*\)|[^()])*\)|[^\s,])+/g;
/** Two or three stickers, then any scale and influence, then any colour. */
const ARROW = /^((?:[a-z]{1,2}\d+){2,3})((?:-[si]\d+(?:\.\d+)?)*)(?:-(.+))?$/is;
/** VisualCube's letters for colours. */
const COLOR_LETTERS: Partial<Record<string, string>> = {
  n: 'black',
  d: 'dimgray',
  l: 'gray',
  s: 'silver',
  w: 'white',
  y: 'yellow',
  r: 'red',
  o: 'orange',
  b: 'blue',
  g: 'lime',
  m: 'purple',
  p: 'pink',
};

/** A face's stickers count from 0, in the order of the solved state's text. */
function stickerOn({ shape }: Model, colors: Uint8Array, name: string, index: number): number {
  const color = shape.palette.findIndex(({ face }) => face === name.toUpperCase());
  let sticker = colors.indexOf(color);
  for (let left = index; left > 0 && sticker >= 0; left--) {
    sticker = colors.indexOf(color, sticker + 1);
  }
  return sticker;
}

function cssColorOf(text: string): string {
  if (text.length === 1) return COLOR_LETTERS[text.toLowerCase()] ?? text;
  return /^[\da-f]+$/i.test(text) ? `#${text}` : text;
}

function readArrow(entry: string, offset: number, model: Model, colors: Uint8Array): StickerArrow {
  const fail = (problem: string): Error => badEntry('arrows', entry, problem, offset);
  const match = ARROW.exec(entry);
  if (!match) throw fail('is not next, none or an arrow such as U0U2 or R6R2R0-s8-i5-yellow');
  const [, places, factors] = match;
  const stickers = Array.from(places.matchAll(/(\D+)(\d+)/g), ([place, face, index]) => {
    const sticker = stickerOn(model, colors, face, Number(index));
    if (sticker < 0) throw fail(`names ${place}, and a ${model.name} has no such sticker`);
    return sticker;
  });
  const [from, to] = stickers;
  if (from === to) throw fail('ends where it starts');
  const color = match.at(3) && cssColorOf(match[3]);
  if (color && !isColor(color)) throw fail('does not end in a CSS colour');
  const tenths = (letter: string): number =>
    Number(new RegExp(`${letter}([\\d.]+)`, 'i').exec(factors)?.[1] ?? 10) / 10;
  const [scale, influence] = [tenths('s'), tenths('i')];
  if (Math.max(scale, influence) > 10) throw fail('has a scale or an influence above 100');
  return { from, to, via: stickers.at(2), scale, influence, color };
}

/** Reads `next`, `none` and arrows in VisualCube's syntax, in any mixture. */
export function readArrows(text: string | undefined, model: Model): Arrows | undefined {
  const entries = [...(text ?? '').matchAll(ENTRY)];
  if (entries.length === 0) return undefined;
  if (entries.length > MOST_ARROWS) throw tooLarge('There are too many arrows', MOST_ARROWS);
  const has = (word: string): boolean => entries.some(([entry]) => entry.toLowerCase() === word);
  const colors = model.shape.colors(model.solved());
  const list = entries
    .filter(([entry]) => !/^(?:next|none)$/i.test(entry))
    .map(({ 0: entry, index }) => readArrow(entry, index, model, colors));
  return { next: has('next'), hidesOwn: has('none'), list };
}
