/** Tells a beam search's drafts apart. A collision loses one draft of many, and no more. */
export function hashOf(bytes: Uint8Array): number {
  let hash = 0;
  for (let at = 0; at < bytes.length; at++) hash = (Math.imul(hash, 31) + bytes[at]) | 0;
  return hash;
}
