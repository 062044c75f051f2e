/** Runs in the page: `retryable-chunks.mjs` puts this text at the start of the first chunk. */
export function createImporter() {
  const chunks = {};
  /** Keyed by the loader's source text, which is also where its file's address is read from. */
  const modules = {};
  let retries = 0;
  const fetchChunk = async (load) =>
    (modules[load] ??= await load().catch((error) => {
      const file = /\.\/[\w-]+\.js/.exec(load);
      if (!file) throw error;
      return import(`${file}?retry=${++retries}`);
    }));
  /** `loaders` has dependencies before dependants, and the chunk that is wanted last. */
  return async function importChunks(...loaders) {
    const fetched = await Promise.all(loaders.map(fetchChunk));
    return fetched.map((module) => module.default(chunks, importChunks)).at(-1);
  };
}
