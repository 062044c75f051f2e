/** How marked and blank stickers look. WebGL and SVG both read it, so that they agree. */

export const BLANK_COLOR = '#373940';
/** Much darker than dim white, which is also a grey. */
export const GREY = '#50535a';
/** The share of its brightness that a dim sticker keeps. */
export const DIM_BRIGHTNESS = 0.65;

/** Marks from this one on stand for colours of the author's own. */
export const FIRST_TINT = 4;
/** Each takes a shader uniform, and a device need have only 224 of those. */
export const MOST_TINTS = 32;

/**
 * A highlight is a border in one colour, and inside it a dark line, which sets it off from
 * stickers of a similar colour. Each starts at this fraction of the way from a sticker's middle
 * to its edge. A sticker too small to show a border is filled with `color`.
 */
export const HIGHLIGHT = { color: '#ff2bd6', borderStart: 0.7, lineStart: 0.58 };
