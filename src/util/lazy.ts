import { CubeError, messageOf } from '../core/errors.js';

/** A part of the library that is imported on first use. After a failure, `load` tries again. */
export class LazyModule<Module> {
  /** Set once it has loaded. */
  value: Module | undefined;
  readonly #label: string;
  readonly #import: () => Promise<Module>;
  #loading: Promise<Module> | undefined;

  /** `label` starts the error's sentence: “The solver”. */
  constructor(label: string, importModule: () => Promise<Module>) {
    this.#label = label;
    this.#import = importModule;
  }

  load(): Promise<Module> {
    return (this.#loading ??= this.#import().then(
      (module) => (this.value = module),
      (cause: unknown) => {
        this.#loading = undefined;
        const message = `${this.#label} could not be loaded: ${messageOf(cause)}`;
        throw new CubeError('unsupported', message, { reason: 'load', cause });
      },
    ));
  }
}
