/** For finding duplicates in a beam search. A collision only loses one candidate of many. */
export function hashOf(bytes: Uint8Array): number {
  let hash = 0;
  for (let at = 0; at < bytes.length; at++) hash = (Math.imul(hash, 31) + bytes[at]) | 0;
  return hash;
}
