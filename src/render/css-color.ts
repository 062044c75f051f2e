const HEX = /^#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;
const KEYWORD = /^[a-z]{3,}$/i;
const FUNCTIONAL = /^[a-z-]+\([\w\s#%.,/*+()-]*\)$/i;
const FUNCTION =
  /^(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color(?:-mix)?|light-dark|var|calc|min|max|clamp)?$/i;

/** Whether it is written as a CSS colour is. Notably no `url()` is, so a picture loads nothing. */
export function isColorSyntax(text: unknown): text is string {
  if (typeof text !== 'string') return false;
  const color = text.trim();
  if (HEX.test(color) || KEYWORD.test(color)) return true;
  const names = color
    .split('(')
    .slice(0, -1)
    .map((before) => before.split(/[^\w-]/).at(-1));
  return FUNCTIONAL.test(color) && names.every((name) => FUNCTION.test(name ?? ''));
}

/** As `isColorSyntax`, and in a browser also one that the browser knows. */
export function isColor(text: string): boolean {
  const { CSS } = globalThis as { CSS?: { supports?(property: string, value: string): boolean } };
  return isColorSyntax(text) && (CSS?.supports?.('color', text) ?? true);
}
