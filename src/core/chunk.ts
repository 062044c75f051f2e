import { CubeError, messageOf } from './errors.js';

/** Loads a lazy part of the library, with a coded error if the network or the page refuses it. */
export async function loadChunk<T>(what: string, load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch (cause) {
    throw new CubeError('unsupported', `${what} could not be loaded: ${messageOf(cause)}`, {
      cause,
    });
  }
}
