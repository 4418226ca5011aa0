import compile from 'watr/compile';
import { kernelText } from './wat.js';

/** The assembled kernel. The kit's build puts the bytes in this module's place, so no day loads the assembler. */
export const BINARY: Uint8Array = compile(kernelText()) as Uint8Array;
