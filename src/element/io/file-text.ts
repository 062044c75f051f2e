import { MAX_TEXT_LENGTH, tooLarge } from '../../core/limits.js';

/** Windows editors still save UTF-16 and their own code page, curly primes and all. */
export async function textOf(file: File): Promise<string> {
  if (file.size > MAX_TEXT_LENGTH) throw tooLarge('The file has too many bytes', MAX_TEXT_LENGTH);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
