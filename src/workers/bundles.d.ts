/** The build turns a solver's `worker.ts` into a worker's whole script, as a string. */
declare module '*?worker-source' {
  const source: string;
  export default source;
}

/** The same, for a program that loads no tables. */
declare module '*?tableless-worker-source' {
  const source: string;
  export default source;
}

/** For each subfolder that has a `worker.ts`, by its name: a function that loads that script. */
declare module '*?workers' {
  const loaders: Readonly<Record<string, () => Promise<{ default: string }>>>;
  export default loaders;
}

/** The same for each subfolder's `random-moves.ts`. */
declare module '*?random-moves' {
  const loaders: Readonly<
    Record<string, () => Promise<{ randomMoves: import('../core/job.js').MoveScrambler }>>
  >;
  export default loaders;
}

/** Inside a worker's script: each of its programs, exported under its folder's name. */
declare module 'embed:programs' {}

/** The build compiles an AssemblyScript file, and gives its WebAssembly in base64. */
declare module '*?wasm-base64' {
  const base64: string;
  export default base64;
}

interface ImportMeta {
  /** The build writes in the name of the file that this module is in, from the output folder. */
  readonly builtFile?: string;
}
