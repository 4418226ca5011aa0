import { quote } from './input-error.js';
import type { Input } from './input.js';
import { compile, literalsOf, separatorOf } from './literal.js';
import { Kind, Step } from './step.js';

/** One value in a typed pattern. A field takes all that it can, and gives none of it back. */
export class Field<Value> {
  /** @internal */
  readonly step: Step;

  /** @internal */
  constructor(step: Step) {
    this.step = step;
  }

  /**
   * The same text, as another value. The function may run more than once, so it should only convert.
   *
   * @example pattern`${int},${int}`.map(([x, y]) => ({ x, y }))
   */
  map<Result>(convert: (value: Value) => Result): Field<Result> {
    return new Field(new Step(Kind.Map, '', { inner: [this.step], detail: convert }));
  }

  /**
   * Only the values that pass a test. Another is an error at its place.
   *
   * @example word.where((name) => name.length === 3, 'a name of three letters')
   */
  where(test: (value: Value) => boolean, wanted: string): Field<Value> {
    return new Field(new Step(Kind.Where, wanted, { inner: [this.step], detail: test }));
  }
}

/** The tuple of values that a pattern's fields give. */
export type Values<Fields extends readonly Field<unknown>[]> = {
  -readonly [Index in keyof Fields]: Fields[Index] extends Field<infer Value> ? Value : never;
};

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A safe integer, perhaps with a sign. */
export const int: Field<number> = new Field(new Step(Kind.Int, 'a number'));
/** A safe integer with no sign. */
export const natural: Field<number> = new Field(new Step(Kind.Natural, 'a number'));
/** An integer of any size, perhaps with a sign. */
export const bigint: Field<bigint> = new Field(new Step(Kind.BigInt, 'a number'));
/** One digit, as a number. */
export const digit: Field<number> = new Field(new Step(Kind.Digit, 'a digit'));
/** A run of letters, digits and underscores. */
export const word: Field<string> = chars(`${LETTERS}0123456789_`, 'a word');
/** A run of letters. */
export const letters: Field<string> = chars(LETTERS, 'letters');
/** One character that is not white space. */
export const char: Field<string> = new Field(new Step(Kind.Char, 'a character'));
/** The rest of the line, perhaps nothing, without the spaces around it. */
export const rest: Field<Input> = new Field(new Step(Kind.Rest, ''));
/**
 * Takes no text, and gives this place, so that a day can `fail` or `warn` at it later.
 *
 * @example for (const [place, from, to] of input.each`${here}${word} -> ${word}`) …
 */
export const here: Field<Input> = new Field(new Step(Kind.Here, ''));

/** An integer from `min` to `max`, both included. */
export function between(min: number, max: number): Field<number> {
  const wanted = `a number from ${min}${max === Infinity ? '' : ` to ${max}`}`;
  return int.where((value) => value >= min && value <= max, wanted);
}

/**
 * A run of these ASCII characters.
 *
 * @example chars('.#?')
 */
export function chars(alphabet: string, wanted: string = `some of ${quote(alphabet)}`): Field<string> {
  const table = new Uint8Array(128);
  for (let at = 0; at < alphabet.length; at++) table[alphabet.charCodeAt(at)] = 1;
  return new Field(new Step(Kind.Run, wanted, { detail: table }));
}

/**
 * The longest of these words that comes next, with its literal type.
 *
 * @example oneOf('turn on', 'turn off', 'toggle')
 */
export function oneOf<const Word extends string>(...words: Word[]): Field<Word> {
  const longestFirst = words.toSorted((a, b) => b.length - a.length);
  const wanted = words.map(quote).join(' or ');
  return new Field(
    new Step(Kind.OneOf, wanted, { literals: longestFirst.map(compile), detail: longestFirst }),
  );
}

/**
 * The text that a regular expression matches at this place.
 *
 * @example token(/#[\da-f]{6}/, 'a colour')
 */
export function token(shape: RegExp, wanted: string = String(shape)): Field<string> {
  const sticky = new RegExp(shape, `${shape.flags.replace(/[gy]/g, '')}y`);
  return new Field(new Step(Kind.Token, wanted, { detail: sticky }));
}

/**
 * One item or more. Spaces around a separator such as `,` are optional. `'\n'` stops at a blank line, `'\n\n'` is
 * one, and `''` takes items that touch.
 *
 * @example list(list(int, ','), ';')
 */
export function list<Item>(item: Field<Item>, separator: string = ' '): Field<Item[]> {
  return new Field(new Step(Kind.List, '', { inner: [item.step], literals: [separatorOf(separator)] }));
}

/**
 * A field that may be absent, and then gives `undefined`, or the default.
 *
 * @example line.read`${word}${optional(pattern` -> ${list(word, ',')}`)}`
 */
export function optional<Value>(field: Field<Value>): Field<Value | undefined>;
export function optional<Value>(field: Field<Value>, otherwise: NoInfer<Value>): Field<Value>;
export function optional(field: Field<unknown>, otherwise?: unknown): Field<unknown> {
  return new Field(new Step(Kind.Optional, '', { inner: [field.step], detail: otherwise }));
}

/**
 * The first of these fields that fits.
 *
 * @example either(int, letters)
 */
export function either<Fields extends Field<unknown>[]>(...fields: Fields): Field<Values<Fields>[number]> {
  return new Field(new Step(Kind.Either, '', { inner: stepsOf(fields) }));
}

/**
 * A pattern as a field of another, which gives its own tuple.
 *
 * @example list(pattern`${int} ${word}`, ',')
 */
export function pattern<Fields extends Field<unknown>[]>(
  strings: TemplateStringsArray,
  ...fields: Fields
): Field<Values<Fields>> {
  return new Field(
    new Step(Kind.Sequence, '', { inner: stepsOf(fields), literals: literalsOf(strings, false) }),
  );
}

/**
 * A field that is defined later, for a shape that holds itself.
 *
 * @example const pair: Field<Pair> = either(int, pattern`[${lazy(() => pair)},${lazy(() => pair)}]`);
 */
export function lazy<Value>(field: () => Field<Value>): Field<Value> {
  let step: Step | undefined;
  return new Field(new Step(Kind.Lazy, '', { detail: () => (step ??= field().step) }));
}

/** @internal */
export function stepsOf(fields: readonly Field<unknown>[]): Step[] {
  return fields.map((field, index) => {
    if (field instanceof Field) return field.step;
    throw new TypeError(`value ${index + 1} in this pattern is not a field, such as int or list(word)`);
  });
}
