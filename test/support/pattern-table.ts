/** A table that costs nothing to make and whose every byte can be checked, also in a browser. */

const byteAt = (index) => (Math.imul(index, 0x9e3779b1) >>> 29) + (index >>> 22);

export function patternSpec(name, byteLength, hashes = undefined) {
  return {
    name,
    byteLength,
    hashes,
    async generate(target, control) {
      // Adding, so that memory which was not zeroed shows.
      for (let index = 0; index < byteLength; index++) target[index] += byteAt(index);
      control.report({ phase: 'generate', fraction: 1 });
    },
  };
}

export function isPattern(bytes) {
  for (let index = 0; index < bytes.length; index++) {
    if (bytes[index] !== byteAt(index)) return false;
  }
  return bytes.length > 0;
}
