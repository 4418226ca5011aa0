import { isNumber, isRegExp, misuse, tooManyArguments } from '../misuse.js';
import { quote } from './input-error.js';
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
    if (typeof convert !== 'function')
      misuse('map() takes a function', convert, 'word.map((name) => name.length)');
    return new Field(new Step(Kind.Map, '', { inner: [this.step], detail: convert }));
  }

  /**
   * Only the values that pass a test. Another is an error at its place.
   *
   * @example word.where((name) => name.length === 3, 'a name of three letters')
   */
  where(test: (value: Value) => boolean, wanted: string): Field<Value> {
    const example = "int.where((n) => n > 0, 'a positive number')";
    if (typeof test !== 'function') misuse('where() takes a function', test, example);
    return new Field(
      new Step(Kind.Where, nameOf('where', wanted ?? 'another value', example), {
        inner: [this.step],
        detail: test,
      }),
    );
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

/** An integer from `min` to `max`, both included. */
export function between(min: number, max: number): Field<number> {
  for (const limit of [min, max]) {
    if (!isNumber(limit) && typeof limit !== 'bigint')
      misuse('between() takes two numbers', limit, 'between(1, Infinity)');
  }
  // A range that is just empty, such as from 0 to `length - 1`, is the input's fault.
  if (min > Number(max) + 1)
    throw new RangeError(`between() takes the lower limit first. Write between(${max}, ${min})`);
  const wanted = `a number from ${min}${max === Infinity ? '' : ` to ${max}`}`;
  return new Field(new Step(Kind.Between, wanted, { min: Number(min), max: Number(max) }));
}

/**
 * A run of these characters.
 *
 * @example chars('.#?')
 */
export function chars(alphabet: string, wanted?: string): Field<string> {
  const example = "chars('.#')";
  if (typeof alphabet !== 'string') misuse('chars() takes its characters as one string', alphabet, example);
  if (/a-[fz]|A-[FZ]|[01]-9/.test(alphabet)) misuse('chars() takes no ranges', alphabet, 'token(/[a-z]+/)');
  const name = nameOf('chars', wanted ?? `some of ${quote(alphabet)}`, example);
  const points = [...alphabet].map((mark) => mark.codePointAt(0)!);
  const highest = points.reduce((a, b) => Math.max(a, b), 127);
  // Such a character is two codes, and the table knows only single ones.
  if (highest > 0xffff) {
    return token(new RegExp(`[${points.map((point) => `\\u{${point.toString(16)}}`).join('')}]+`, 'u'), name);
  }
  const table = new Uint8Array(highest + 1);
  for (const point of points) table[point] = 1;
  return new Field(new Step(Kind.Run, name, { detail: table }));
}

/**
 * The longest of these words that comes next, with its literal type.
 *
 * @example oneOf('turn on', 'turn off', 'toggle')
 */
export function oneOf<const Word extends string>(...words: Word[]): Field<Word> {
  checkWords(words);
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
  const example = "token(/[a-z]+/, 'a name')";
  if (!isRegExp(shape)) misuse('token() takes a regular expression', shape, example);
  const sticky = new RegExp(shape, `${shape.flags.replace(/[gy]/g, '')}y`);
  return new Field(new Step(Kind.Token, nameOf('token', wanted, example), { detail: sticky }));
}

/**
 * One item or more. Spaces around a separator such as `,` are optional. `'\n'` stops at a blank line, `'\n\n'` is
 * one, and `''` takes items that touch. A separator such as `or` never matches the start of a longer word.
 *
 * @example list(list(int, ','), ';')
 */
export function list<Item>(item: Field<Item>, separator: string = ' '): Field<Item[]> {
  const example = "list(int, ',')";
  if (typeof separator !== 'string') misuse('list() takes its separator as a string', separator, example);
  if (arguments.length > 2) tooManyArguments('list', 2, example);
  const inner = [stepOf('list', item, example)];
  const endsInWord = /\w *$/.test(separator);
  const mark = /^\W$/.test(separator) ? separator.charCodeAt(0) : -1;
  return new Field(
    new Step(Kind.List, '', { inner, literals: [separatorOf(separator)], detail: endsInWord, mark }),
  );
}

/**
 * A field that may be absent, and then gives `undefined`, or the default.
 *
 * @example line.read`${word}${optional(pattern` -> ${list(word, ',')}`)}`
 */
export function optional<Value>(field: Field<Value>): Field<Value | undefined>;
export function optional<Value>(field: Field<Value>, otherwise: NoInfer<Value>): Field<Value>;
export function optional(field: Field<unknown>, otherwise?: unknown): Field<unknown> {
  const example = 'optional(pattern` -> ${word}`)';
  if (otherwise instanceof Field) misuse('optional() takes one field and a default', otherwise, example);
  return new Field(
    new Step(Kind.Optional, '', { inner: [stepOf('optional', field, example)], detail: otherwise }),
  );
}

/**
 * The first of these fields that fits.
 *
 * @example either(int, letters)
 */
export function either<Fields extends Field<unknown>[]>(...fields: Fields): Field<Values<Fields>[number]> {
  const inner = fields.map((field) => stepOf('either', field, "either(int, oneOf('old'))"));
  return new Field(new Step(Kind.Either, '', { inner }));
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
    new Step(Kind.Sequence, '', {
      literals: literalsOf(strings, false, fields.length),
      inner: stepsOf(fields),
    }),
  );
}

/**
 * A field that is defined later, for a shape that holds itself.
 *
 * @example const pair: Field<Pair> = either(int, pattern`[${lazy(() => pair)},${lazy(() => pair)}]`);
 */
export function lazy<Value>(field: () => Field<Value>): Field<Value> {
  const example = 'lazy(() => pair)';
  if (typeof field !== 'function') misuse('lazy() takes a function that gives a field', field, example);
  let step: Step | undefined;
  return new Field(new Step(Kind.Lazy, '', { detail: () => (step ??= stepOf('lazy', field(), example)) }));
}

/** @internal */
export function checkWords(words: readonly string[]): void {
  for (const word of words) {
    if (typeof word !== 'string')
      misuse('oneOf() takes each word as a string of its own', word, "oneOf('on', 'off')");
  }
}

/** @internal */
export function stepsOf(fields: readonly Field<unknown>[]): Step[] {
  return fields.map((field, index) => {
    if (field instanceof Field) return field.step;
    throw new TypeError(`value ${index + 1} in this pattern is not a field, such as int or list(word)`);
  });
}

function stepOf(name: string, field: Field<unknown>, example: string): Step {
  return field instanceof Field ? field.step : misuse(`${name}() needs a field`, field, example);
}

/** What an error calls a field. One character is no name, but a slip such as `chars('.', '#')`. */
function nameOf(name: string, wanted: string, example: string): string {
  const isName = typeof wanted === 'string' && (name !== 'chars' || wanted.length !== 1);
  return isName
    ? wanted
    : misuse(`the second argument of ${name}() names the field in an error`, wanted, example);
}
