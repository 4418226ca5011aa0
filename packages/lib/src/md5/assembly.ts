import { BINARY } from './binary.js';

/** The compiled kernel, a `WebAssembly.Module`. It can cross to a thread. */
export type Code = object;

/** What the kernel exports. */
export interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly compress: (block: number, from: number) => void;
  readonly rehash: (times: number) => void;
  readonly count: (from: number, to: number, mask: number, ...gap: number[]) => number;
}

// TypeScript declares this global only together with the DOM.
declare const WebAssembly: {
  Module: new (binary: Uint8Array) => Code;
  Instance: new (code: Code) => { exports: Exports };
};

let compiled: Code | undefined;

/** Compiles the kernel, once. The pool's threads are sent the result, so they share its optimised code. */
export function assemble(): Code {
  return (compiled ??= new WebAssembly.Module(BINARY));
}

export function instantiate(code: Code): Exports {
  return new WebAssembly.Instance(code).exports;
}
