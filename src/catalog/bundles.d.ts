/** The build turns a file of `programs/` into a worker's whole script, as a string. */
declare module '*?worker-source' {
  const source: string;
  export default source;
}

/** The build compiles an AssemblyScript file, and gives its WebAssembly in base64. */
declare module '*?wasm-base64' {
  const base64: string;
  export default base64;
}
