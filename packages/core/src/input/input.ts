import { isNumber, isRegExp, misuse, tooManyArguments } from '../misuse.js';
import { checkWords, stepsOf, type Field, type Values } from './fields.js';
import { InputError, pastSafe, quote } from './input-error.js';
import { allIntegers, plainInteger, plainIntegers } from './integers.js';
import { readJsonInput } from './json.js';
import { literalsOf } from './literal.js';
import { sourceOf } from './loader.js';
import { codesOf, InputFile, type Codes, type Origin } from './origin.js';
import { Reader } from './reader.js';
import { Scanner } from './scanner.js';
import { GroupPlaces, matchWhole } from './whole-match.js';

/** One `Input` for each group of a pattern. The type promises the first eight, so that destructuring is easy. */
type Groups = [Input, Input, Input, Input, Input, Input, Input, Input, ...Input[]];

/** For `record`, which a day may call for every line. */
const knownRecords = new WeakMap<Input, Input[]>();

/**
 * A stretch of the puzzle input that knows where it is. Every piece cut from it is an `Input` too, so a
 * mistake anywhere becomes an `InputError` with its line and column.
 */
export class Input {
  readonly #origin: Origin;
  /** Which group of the origin's match this stretch lies in, if it has groups. */
  readonly #group: number;
  /** Where this stretch starts, counted from there. */
  readonly #offset: number;
  /** The whole input is decoded only when its text is wanted. */
  readonly #text: string | undefined;
  #bytes: Uint8Array | undefined;

  private constructor(origin: Origin, group: number, offset: number, text?: string) {
    if (group === undefined) throw new TypeError('an Input is not made with `new`. Write Input.from(text)');
    this.#origin = origin;
    this.#group = group;
    this.#offset = offset;
    this.#text = text;
  }

  /** Loads text as the CLI loads a file, for testing a parser on its own. */
  static from(text: string | Uint8Array): Input {
    return Input.of(new InputFile(sourceOf(text)));
  }

  /** @internal */
  static of(file: InputFile): Input {
    return new Input(file, 0, 0);
  }

  /** The text, with LF between lines and no final newline. Spaces are as in the file. */
  get text(): string {
    return this.#text ?? this.#origin.file.text;
  }

  /** The length of the text. */
  get length(): number {
    return this.text.length;
  }

  /** `line[0]` would be `undefined`, which compares as false and hides the slip. @internal */
  get 0(): never {
    throw new TypeError('an Input is not a string or an array. Write line.text[0], or input.lines()[0]');
  }

  /** The text with a final newline, for code that was written to read a file. */
  get fileText(): string {
    return `${this.text}\n`;
  }

  /** The text as UTF-8. It is this stretch's own copy, so changing it is safe. */
  get bytes(): Uint8Array {
    return (this.#bytes ??= new Uint8Array(this.#encoded()));
  }

  /** The line of the file on which this stretch starts, from 1. Empty lines at the file's start count. */
  get lineNumber(): number {
    return this.#origin.file.placeOf(this.#start()).line;
  }

  /** Every line, blank ones included. */
  lines(): Input[] {
    if (arguments.length > 0) tooManyArguments('lines', 0, 'lines().map(convert)');
    return this.split('\n');
  }

  /** The lines that are not blank, without the spaces around them. */
  records(): Input[] {
    if (arguments.length > 0) tooManyArguments('records', 0, 'records().map(convert)');
    const records: Input[] = [];
    let start = 0;
    for (const line of this.text.split('\n')) {
      const text = line.trim();
      if (text !== '') records.push(this.#piece(start + (text === line ? 0 : line.indexOf(text[0]!)), text));
      start += line.length + 1;
    }
    return records;
  }

  /** One of `records()`, by its index, as for rejecting what `each` has read. */
  record(index: number): Input {
    if (!Number.isInteger(index)) misuse('record() takes an index', index, 'record(0)');
    if (!knownRecords.has(this)) knownRecords.set(this, this.records());
    return (
      knownRecords.get(this)!.at(index) ??
      this.slice(this.text.length).fail('expected another line. Was the input cut short?')
    );
  }

  /** What is before and after the first blank line. It fails if there is none. */
  halves(name: string = 'a blank line'): [Input, Input] {
    if (typeof name !== 'string' || !/\p{L}|^\n\n$/u.test(name))
      misuse('halves() always cuts at a blank line, and takes only a name for it', name, "cut(':')");
    const start = Math.max(this.text.search(/\S/), 0);
    const blank = /\n[ \t\n]*\n/.exec(this.text.slice(start));
    if (!blank) return this.slice(this.text.length).fail(`expected ${name}. Was the input cut short?`);
    return [this.slice(0, start + blank.index), this.slice(start + blank.index + blank[0].length)];
  }

  /** The lines that are not blank, as plain strings without the spaces around them. */
  textLines(): string[] {
    if (arguments.length > 0) tooManyArguments('textLines', 0, 'textLines().map(convert)');
    return this.text
      .split('\n')
      .map((line) => line.trim())
      .filter((line) => line !== '');
  }

  /** The words between white space, as plain strings. */
  words(): string[] {
    if (arguments.length > 0) tooManyArguments('words', 0, "text.split(',')");
    return this.text.match(/\S+/g) ?? [];
  }

  /**
   * The values of a typed pattern that must match the whole stretch. A space in it matches any run of spaces and
   * tabs, and it may span lines.
   *
   * @example const [name, size, parts] = line.read`${word} (${int}) -> ${list(word, ',')}`;
   */
  read<Fields extends Field<unknown>[]>(strings: TemplateStringsArray, ...fields: Fields): Values<Fields> {
    return new Reader(this, this.#codes()).whole(
      literalsOf(strings, true, fields.length),
      stepsOf(fields),
    ) as Values<Fields>;
  }

  /**
   * The values of a typed pattern for each record. Each starts on a new line, and only blank lines lie between.
   *
   * @example const robots = input.each`p=${int},${int} v=${int},${int}`;
   */
  each<Fields extends Field<unknown>[]>(strings: TemplateStringsArray, ...fields: Fields): Values<Fields>[] {
    return new Reader(this, this.#codes()).each(
      literalsOf(strings, true, fields.length),
      stepsOf(fields),
    ) as Values<Fields>[];
  }

  /**
   * The values of every match of a typed pattern, whatever lies between the matches.
   *
   * @example const products = input.scan`mul(${natural},${natural})`;
   */
  scan<Fields extends Field<unknown>[]>(strings: TemplateStringsArray, ...fields: Fields): Values<Fields>[] {
    return new Reader(this, this.#codes()).scan(
      literalsOf(strings, true, fields.length),
      stepsOf(fields),
    ) as Values<Fields>[];
  }

  /** The groups of lines between blank lines. A line of spaces counts as blank. */
  blocks(): Input[] {
    if (arguments.length > 0) tooManyArguments('blocks', 0, 'blocks().map(convert)');
    const blank = /(?:^|\n)[ \t\n]*\n|\n[ \t]*$/;
    return this.split(blank).filter((block) => /\S/.test(block.text));
  }

  /** The pieces between separators, spaces kept. Without a separator: the words between white space. */
  split(separator?: string | RegExp): Input[] {
    if (arguments.length > 1) tooManyArguments('split', 1, "split(',').slice(0, 2)");
    if (separator === undefined) return this.#find(/\S+/g);
    checkSeparator('split', separator);
    if (separator === '') return this.#find(/[^]/gu);
    const pieces: Input[] = [];
    let start = 0;
    if (typeof separator === 'string') {
      for (const text of this.text.split(separator)) {
        pieces.push(this.#piece(start, text));
        start += text.length + separator.length;
      }
      return pieces;
    }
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
    checkSeparator('cut', separator);
    for (const [from, to] of spans(this.text, separator)) return [this.slice(0, from), this.slice(to)];
    const wanted = typeof separator === 'string' ? quote(separator) : String(separator);
    return this.fail(`expected ${name ?? wanted} in ${quote(this.text)}`);
  }

  /** A part of this stretch, with the arguments of `String.prototype.slice`. */
  slice(start: number, end?: number): Input {
    start ??= 0;
    if (!isNumber(start)) misuse('slice() takes numbers', start, 'slice(1, -1)');
    if (end !== undefined && !isNumber(end)) misuse('slice() takes numbers', end, 'slice(1, -1)');
    const { length } = this.text;
    const from = start < 0 ? Math.max(length + start, 0) : Math.min(start, length);
    return this.#piece(from, this.text.slice(start, end));
  }

  /** This stretch without the white space around it. */
  trim(): Input {
    if (arguments.length > 0) tooManyArguments('trim', 0, 'slice(1, -1)');
    const text = this.text.trim();
    return this.#piece(this.text.indexOf(text.charAt(0)), text);
  }

  /**
   * The groups of a pattern that must match the whole stretch, apart from white space around it.
   * A group that took no part is empty.
   *
   * @param shape What the error shows as expected, such as `move N from A to B`.
   */
  match(pattern: RegExp, shape?: string): Groups {
    if (!isRegExp(pattern)) misuse('match() takes a regular expression', pattern, 'match(/(\\d+)-(\\d+)/)');
    const text = this.text.trim();
    const found = matchWhole(pattern, text) ?? this.trim().#expected(shape ?? String(pattern));
    const places = new GroupPlaces(this.#origin.file, pattern, text, () => this.trim().#start());
    const groups = new Array<Input>(found.length - 1);
    for (let group = 1; group < found.length; group++)
      groups[group - 1] = new Input(places, group, 0, found[group] ?? '');
    return groups as Groups;
  }

  /** Every match of a regular expression, whatever lies between them: the match itself, then its groups. */
  matchAll(pattern: RegExp): Groups[] {
    if (!isRegExp(pattern)) misuse('matchAll() takes a regular expression', pattern, 'matchAll(/\\d+/)');
    const everywhere = new RegExp(pattern, `${pattern.flags.replace(/[dgy]/g, '')}dg`);
    return Array.from(
      this.text.matchAll(everywhere),
      ({ index, indices }) =>
        indices!.map((span) => this.slice(span?.[0] ?? index, span?.[1] ?? index)) as Groups,
    );
  }

  /** The text, which must be one of these words. */
  oneOf<const Word extends string>(...words: Word[]): Word {
    checkWords(words);
    const trimmed = this.trim();
    return words.find((word) => word === trimmed.text) ?? trimmed.#expected(words.map(quote).join(' or '));
  }

  /** The whole stretch as one safe integer. Only white space may surround it. */
  int(): number {
    if (arguments.length > 0) tooManyArguments('int', 0, 'parseInt(line.text, 2)');
    const value = plainInteger(this.text) ?? Number(this.#digits());
    if (Number.isSafeInteger(value)) return value === 0 ? 0 : value;
    return this.trim().fail(pastSafe(this.text.trim()));
  }

  /** The whole stretch as one integer of any size. */
  bigint(): bigint {
    if (arguments.length > 0) tooManyArguments('bigint', 0, 'BigInt(`0b${line.text}`)');
    return BigInt(this.#digits());
  }

  /** Integers with nothing but separators between them: by default white space, a comma, or both. */
  ints(separator?: string | RegExp): number[] {
    if (arguments.length > 1) tooManyArguments('ints', 1, 'ints(/[,;]/)');
    if (separator !== undefined) checkSeparator('ints', separator);
    const isPlain = separator === undefined || (typeof separator === 'string' && /^[^\d-]$/.test(separator));
    const values = isPlain && plainIntegers(this.#codes(), separator);
    if (values) return values;
    const trimmed = this.trim();
    return trimmed.text === '' ? [] : trimmed.split(separator ?? /\s*,\s*|\s+/).map((piece) => piece.int());
  }

  /** Every integer, whatever surrounds it. A dash after a digit or a letter is no sign: `2-4` gives 2 and 4. */
  numbers(): number[] {
    if (arguments.length > 0) tooManyArguments('numbers', 0, "ints(',')");
    return allIntegers(this.#codes()) ?? this.#find(/(?:(?<![a-z\d])-)?\d+/gi).map((piece) => piece.int());
  }

  /** Each digit as a number. Only white space may surround them. */
  digits(): number[] {
    if (arguments.length > 0) tooManyArguments('digits', 0);
    const trimmed = this.trim();
    const { text } = trimmed;
    const digits = new Array<number>(text.length);
    for (let at = 0; at < text.length; at++) {
      const digit = text.charCodeAt(at) - '0'.charCodeAt(0);
      digits[at] = digit >= 0 && digit <= 9 ? digit : trimmed.slice(at, at + 1).#expected('a digit');
    }
    return digits;
  }

  /** The stretch as JSON. An integer that a number cannot hold is an error. */
  json(): unknown {
    if (arguments.length > 0) tooManyArguments('json', 0);
    return readJsonInput(this, (value) => this.read`${value}`);
  }

  /** A cursor over the bytes, for a day that wants speed. */
  scanner(): Scanner {
    return new Scanner(this.#encoded(), (message, before) => this.slice(before.length).fail(message));
  }

  /** Rejects the input, pointing to the start of this stretch. */
  fail(message: string): never {
    throw this.errorHere(message);
  }

  /** @internal */
  errorHere(message: string): InputError {
    return new InputError(message, this.#origin.file.placeOf(this.#start()));
  }

  /** Says that the input looks damaged at this stretch, though it can be solved. It shows beside the answer. */
  warn(message: string): void {
    const { file } = this.#origin;
    file.warn(this.#text === undefined ? message : `line ${this.lineNumber}: ${message}`);
  }

  /** @internal */
  endsFile(): boolean {
    return this.#start() + this.text.length === this.#origin.file.text.length;
  }

  /** Its text. */
  toString(): string {
    return this.text;
  }

  /** Makes `console.log(line)` show the text. @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return `Input(${JSON.stringify(this.text)})`;
  }

  #piece(start: number, text: string): Input {
    return new Input(this.#origin, this.#group, this.#offset + start, text);
  }

  #start(): number {
    return this.#origin.start(this.#group) + this.#offset;
  }

  #codes(): Codes {
    // Finding a group's place would take longer than copying its text.
    if (this.#group > 0) return codesOf(this.text);
    const start = this.#start();
    return this.#origin.file.codes.subarray(start, start + this.text.length);
  }

  #encoded(): Uint8Array {
    return this.#text === undefined ? this.#origin.file.source.bytes : Buffer.from(this.#text);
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

function checkSeparator(name: string, separator: unknown): void {
  if (typeof separator !== 'string' && !isRegExp(separator))
    misuse(`${name}() takes a string or a regular expression`, separator, `${name}(',')`);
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
