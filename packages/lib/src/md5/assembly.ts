import { kernelText } from './wat.js';

/** The compiled kernel, a `WebAssembly.Module`. It can cross to a thread. */
export type Code = object;

/** What `kernelText` exports. */
export interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly compress: (block: number, from: number) => void;
  readonly rehash: () => void;
}

// TypeScript declares this global only together with the DOM.
declare const WebAssembly: {
  Module: new (binary: Uint8Array) => Code;
  Instance: new (code: Code) => { exports: Exports };
};

let compiled: Promise<Code> | undefined;

/** Builds the kernel, once. The pool's threads are sent the result, so they never load the assembler. */
export function assemble(): Promise<Code> {
  return (compiled ??= import('watr/compile').then(
    ({ default: compile }) => new WebAssembly.Module(compile(kernelText()) as Uint8Array),
  ));
}

export function instantiate(code: Code): Exports {
  return new WebAssembly.Instance(code).exports;
}
