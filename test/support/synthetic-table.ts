/** A table that costs nothing to make and whose every byte can be checked, also in a browser. */

const byteAt = (index) => (Math.imul(index, 0x9e3779b1) >>> 29) + (index >>> 22);

export function syntheticSpec(name, byteLength, hashes = undefined) {
  return {
    name,
    byteLength,
    hashes,
    async generate(target, context) {
      // Adds rather than assigns, to expose memory that was not zeroed.
      for (let index = 0; index < byteLength; index++) target[index] += byteAt(index);
      context.report({ phase: 'generate', fraction: 1 });
    },
  };
}

export function hasSyntheticBytes(bytes) {
  for (let index = 0; index < bytes.length; index++) {
    if (bytes[index] !== byteAt(index)) return false;
  }
  return bytes.length > 0;
}
