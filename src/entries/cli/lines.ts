/** Reads the lines of files and of standard input as they arrive, however they were saved. */

import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { quote } from '../../core/errors.js';
import { sum } from '../../util/numbers.js';
import { UsageError } from './flags.js';

export const STANDARD_INPUT = '-';

export interface Line {
  readonly text: string;
  /** For messages: “line 3”, or “cases.txt, line 3”. */
  readonly place: string;
  /** How much of all the input has been read with it, where its size is known. */
  readonly fraction?: number;
}

/** Windows PowerShell writes UTF-16, which its byte order mark gives away. */
function encodingOf([first]: Uint8Array): string {
  return { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[first] ?? 'utf-8';
}

/** Each line with the bytes up to its end, which are estimated within a chunk. */
async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<[string, number]> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let [rest, bytes, endsInReturn] = ['', 0, false];
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const text = decoder.decode(chunk, { stream: true });
    // A CRLF may be split between two chunks.
    const parts = (endsInReturn ? text.replace(/^\n/, '') : text).split(/\r\n?|\n/);
    if (text !== '') endsInReturn = text.endsWith('\r');
    parts[0] = rest + parts[0];
    rest = parts.pop() ?? '';
    for (const [at, line] of parts.entries()) {
      yield [line, bytes + (chunk.length * (at + 1)) / parts.length];
    }
    bytes += chunk.length;
  }
  rest += decoder?.decode() ?? '';
  if (rest !== '') yield [rest, bytes];
}

/** `NaN` for a pipe. A name that is wrong is reported now, and not after other files' work. */
async function sizeOf(file: string): Promise<number> {
  if (file === STANDARD_INPUT) return NaN;
  const stats = await stat(file).catch((cause: unknown) => {
    const advice = 'To give moves or a state as an argument, put --text before them.';
    throw new UsageError(`There is no file ${quote(file)} to read. ${advice}`, { cause });
  });
  if (stats.isDirectory()) throw new UsageError(`${quote(file)} is a folder.`);
  return stats.isFile() ? stats.size : NaN;
}

export async function* readLines(
  files: readonly string[],
  stdin: AsyncIterable<Uint8Array>,
): AsyncGenerator<Line> {
  const sizes = await Promise.all(files.map(sizeOf));
  const total = sum(sizes);
  for (const [at, file] of files.entries()) {
    const isFile = file !== STANDARD_INPUT;
    const before = sum(sizes.slice(0, at));
    let number = 0;
    for await (const [text, bytes] of linesOf(isFile ? createReadStream(file) : stdin)) {
      yield {
        text,
        place: `${isFile ? `${file}, ` : ''}line ${++number}`,
        fraction: total > 0 ? Math.min((before + bytes) / total, 1) : undefined,
      };
    }
  }
}
