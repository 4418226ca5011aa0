import { InputError, quote } from './input-error.js';
import { sourceOf, textOf, type Source } from './loader.js';
import { Scanner } from './scanner.js';

/** One `Input` for each group of a pattern. The type promises the first eight, so that destructuring is easy. */
type Groups = [Input, Input, Input, Input, Input, Input, Input, Input, ...Input[]];

/**
 * A stretch of the puzzle input that knows where it is. Every piece cut from it is an `Input` too, so a
 * mistake anywhere becomes an `InputError` with its line and column.
 */
export class Input {
  readonly #source: Source;
  /** Where this stretch starts in the whole text. */
  readonly #offset: number;
  #text: string | undefined;
  #bytes: Uint8Array | undefined;

  private constructor(source: Source, offset: number, text?: string) {
    this.#source = source;
    this.#offset = offset;
    this.#text = text;
  }

  /** Loads text as the CLI loads a file, for testing a parser on its own. */
  static from(text: string | Uint8Array): Input {
    return new Input(sourceOf(text), 0);
  }

  /** @internal */
  static of(source: Source): Input {
    return new Input(source, 0);
  }

  /** The text, with LF between lines and no final newline. Spaces are as in the file. */
  get text(): string {
    return (this.#text ??= textOf(this.#source));
  }

  /** The text as UTF-8. It is this stretch's own copy, so changing it is safe. */
  get bytes(): Uint8Array {
    return (this.#bytes ??= new Uint8Array(this.#encoded()));
  }

  /** Every line, blank ones included. */
  lines(): Input[] {
    return this.split('\n');
  }

  /** The lines that are not blank, without the spaces around them. */
  records(): Input[] {
    return this.lines()
      .map((line) => line.trim())
      .filter((line) => line.text !== '');
  }

  /** The groups of lines between blank lines. A line of spaces counts as blank. */
  blocks(): Input[] {
    const blank = /(?:^|\n)[ \t\n]*\n|\n[ \t]*$/;
    return this.split(blank).filter((block) => /\S/.test(block.text));
  }

  /** The pieces between separators, spaces kept. Without a separator: the words between white space. */
  split(separator?: string | RegExp): Input[] {
    if (separator === undefined) return this.#find(/\S+/g);
    if (separator === '') return this.#find(/[^]/gu);
    const pieces: Input[] = [];
    let start = 0;
    for (const [from, to] of spans(this.text, separator)) {
      pieces.push(this.slice(start, from));
      start = to;
    }
    pieces.push(this.slice(start));
    return pieces;
  }

  /**
   * What is before and after the first separator. It fails if there is none.
   *
   * @param name What the error calls the separator, such as `a blank line`.
   */
  cut(separator: string | RegExp, name?: string): [Input, Input] {
    for (const [from, to] of spans(this.text, separator)) return [this.slice(0, from), this.slice(to)];
    const wanted = typeof separator === 'string' ? quote(separator) : String(separator);
    return this.fail(`expected ${name ?? wanted} in ${quote(this.text)}`);
  }

  /** A part of this stretch, with the arguments of `String.prototype.slice`. */
  slice(start: number, end?: number): Input {
    const { length } = this.text;
    const from = start < 0 ? Math.max(length + start, 0) : Math.min(start, length);
    return new Input(this.#source, this.#offset + from, this.text.slice(start, end));
  }

  /** This stretch without the white space around it. */
  trim(): Input {
    const start = Math.max(this.text.search(/\S/), 0);
    return this.slice(start, start + this.text.trim().length);
  }

  /**
   * The groups of a pattern that must match the whole stretch, apart from white space around it.
   * A group that took no part is empty.
   *
   * @param shape What the error shows as expected, such as `move N from A to B`.
   */
  match(pattern: RegExp, shape: string = String(pattern)): Groups {
    const trimmed = this.trim();
    const whole = new RegExp(`(?:${pattern.source})(?![^])`, `${pattern.flags.replace(/[dgy]/g, '')}dy`);
    const indices = whole.exec(trimmed.text)?.indices ?? trimmed.#expected(shape);
    return indices.slice(1).map((span) => trimmed.slice(span?.[0] ?? 0, span?.[1] ?? 0)) as Groups;
  }

  /** The text, which must be one of these words. */
  oneOf<const Word extends string>(...words: Word[]): Word {
    const trimmed = this.trim();
    return words.find((word) => word === trimmed.text) ?? trimmed.#expected(words.map(quote).join(' or '));
  }

  /** The whole stretch as one safe integer. Only white space may surround it. */
  int(): number {
    const value = Number(this.#digits());
    if (Number.isSafeInteger(value)) return value === 0 ? 0 : value;
    return this.trim().fail(`${quote(this.text.trim())} is too large for a number. Read it with bigint()`);
  }

  /** The whole stretch as one integer of any size. */
  bigint(): bigint {
    return BigInt(this.#digits());
  }

  /** Integers with nothing but separators between them: by default white space, a comma, or both. */
  ints(separator: string | RegExp = /\s*,\s*|\s+/): number[] {
    const trimmed = this.trim();
    return trimmed.text === '' ? [] : trimmed.split(separator).map((piece) => piece.int());
  }

  /** Every integer, whatever surrounds it. A dash after a digit or a letter is no sign: `2-4` gives 2 and 4. */
  numbers(): number[] {
    return this.#find(/(?:(?<![a-z\d])-)?\d+/gi).map((piece) => piece.int());
  }

  /** A cursor over the bytes, for a day that wants speed. */
  scanner(): Scanner {
    return new Scanner(this.#encoded(), (message, before) => this.slice(before.length).fail(message));
  }

  /** Rejects the input, pointing to the start of this stretch. */
  fail(message: string): never {
    const before = textOf(this.#source).slice(0, this.#offset);
    let line = this.#source.firstLine;
    for (let at = before.indexOf('\n'); at >= 0; at = before.indexOf('\n', at + 1)) line++;
    const indent = before.slice(before.lastIndexOf('\n') + 1);
    // A character outside the basic plane takes two UTF-16 units, but one column.
    const column = indent.replace(/[\udc00-\udfff]/g, '').length + 1;
    throw new InputError(message, { line, column });
  }

  toString(): string {
    return this.text;
  }

  /** Makes `console.log(line)` show the text. @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return `Input(${JSON.stringify(this.text)})`;
  }

  #encoded(): Uint8Array {
    return this.#text === undefined ? this.#source.bytes : Buffer.from(this.#text);
  }

  #digits(): string {
    const text = this.text.trim();
    return /^[+-]?\d+$/.test(text) ? text : this.trim().#expected('a number');
  }

  #find(pattern: RegExp): Input[] {
    return Array.from(this.text.matchAll(pattern), ({ 0: text, index }) =>
      this.slice(index, index + text.length),
    );
  }

  #expected(what: string): never {
    return this.fail(`expected ${what}, found ${quote(this.text)}`);
  }
}

/** Where each separator starts and ends. */
function* spans(text: string, separator: string | RegExp): Generator<[number, number]> {
  if (typeof separator === 'string') {
    for (let at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, at + separator.length)) {
      yield [at, at + separator.length];
    }
    return;
  }
  const everywhere = new RegExp(separator, `${separator.flags.replace(/[gy]/g, '')}g`);
  for (const { 0: found, index } of text.matchAll(everywhere)) {
    if (found !== '' || (index > 0 && index < text.length)) yield [index, index + found.length];
  }
}
