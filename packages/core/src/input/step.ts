import type { Literal } from './literal.js';

export const enum Kind {
  Int,
  Natural,
  Between,
  BigInt,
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

type Parts = Partial<Pick<Step, 'inner' | 'literals' | 'detail' | 'min' | 'max' | 'mark'>>;

/** What a field does, as data. Every kind has this one shape, which keeps the reader's loop monomorphic. */
export class Step {
  readonly inner: readonly Step[];
  readonly literals: readonly Literal[];
  /** What only one kind needs: a table of characters, some words, a regular expression, a function or a default. */
  readonly detail: unknown;
  /** The limits of a number. */
  readonly min: number;
  readonly max: number;
  /** The code of the one character that is enough to separate a list's items, or -1. */
  readonly mark: number;
  /** How many choices lie inside each other in this field. */
  readonly choiceDepth: number;

  constructor(
    readonly kind: Kind,
    /** What an error says was expected. */
    readonly wanted: string,
    { inner = NONE, literals = NONE, detail, min = -Infinity, max = Infinity, mark = -1 }: Parts = {},
  ) {
    this.inner = inner;
    this.literals = literals;
    this.detail = detail;
    this.min = min;
    this.max = max;
    this.mark = mark;
    const within = inner.reduce((most, step) => Math.max(most, step.choiceDepth), 0);
    this.choiceDepth = kind === Kind.Lazy ? Infinity : kind === Kind.Either ? within + 1 : within;
  }
}
