import type { Literal } from './literal.js';

export const enum Kind {
  Int,
  Natural,
  BigInt,
  Between,
  Digit,
  Run,
  Char,
  OneOf,
  Token,
  Rest,
  Here,
  Sequence,
  List,
  Optional,
  Either,
  Lazy,
  Map,
  Where,
}

const NONE: readonly never[] = [];

/** What a field does, as data. Every kind has this one shape, which keeps the reader's loop monomorphic. */
export class Step {
  readonly inner: readonly Step[];
  readonly literals: readonly Literal[];
  /** What only one kind needs: a table of characters, some words, a regular expression, a function or a default. */
  readonly detail: unknown;

  constructor(
    readonly kind: Kind,
    /** What an error says was expected. */
    readonly wanted: string,
    { inner = NONE, literals = NONE, detail }: Partial<Pick<Step, 'inner' | 'literals' | 'detail'>> = {},
  ) {
    this.inner = inner;
    this.literals = literals;
    this.detail = detail;
  }
}
