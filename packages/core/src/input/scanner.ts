import { quote } from './input-error.js';
import type { Integer } from '../integer.js';
import { misuse } from '../misuse.js';

const enum Byte {
  Tab = 9,
  Newline = 10,
  Space = 32,
  Zero = 48,
  /** Set in a lower-case letter, clear in its capital. */
  CaseBit = 32,
}

const PADDING = 16;
const WORD_ENDS = Buffer.from(' \t\n,;:|');

/**
 * A cursor over the input's bytes, for line-based formats in ASCII. Each reader first skips spaces and tabs,
 * and only `nextLine` crosses the end of a line. A hot loop may walk `bytes` itself, and then set `at`.
 */
export class Scanner {
  /** The input, plus a final newline, so that a loop over one line needs no bounds check. */
  readonly bytes: Uint8Array;
  /** The same bytes and then 16 zeros, so that several can be read at once, even at the end. */
  readonly view: DataView;
  /** The index of the next byte. */
  at: number = 0;
  private readonly reject: (message: string, before: string) => never;

  /** @internal */
  constructor(bytes: Uint8Array, reject: (message: string, before: string) => never) {
    const buffer = new ArrayBuffer(bytes.length + 1 + PADDING);
    this.view = new DataView(buffer);
    this.bytes = new Uint8Array(buffer, 0, bytes.length + 1);
    this.bytes.set(bytes);
    this.bytes[bytes.length] = Byte.Newline;
    this.reject = reject;
  }

  /** Moves past blank lines to the next record, and says whether there is one. */
  nextLine(): boolean {
    while (this.peek() === Byte.Newline) {
      if (this.at === this.bytes.length - 1) return false;
      this.at++;
    }
    return true;
  }

  /** Moves past spaces and tabs, and gives the next byte without taking it. */
  peek(): number {
    const { bytes } = this;
    let { at } = this;
    let byte = bytes[at]!;
    while (byte === Byte.Space || byte === Byte.Tab) byte = bytes[++at]!;
    this.at = at;
    return byte;
  }

  /** Whether nothing but spaces is left on this line. */
  atLineEnd(): boolean {
    return this.peek() === Byte.Newline;
  }

  /** Takes one punctuation mark if it comes next, and says whether it did. */
  accept(mark: string): boolean {
    const next = this.peek();
    if (typeof mark === 'string' && mark.length === 1 && next < 128) {
      if (next !== mark.charCodeAt(0)) return false;
      this.at++;
      return true;
    }
    if (typeof mark !== 'string') misuse('accept() and expect() take a string', mark, "accept(',')");
    const wanted = Buffer.from(mark);
    if (!wanted.equals(this.bytes.subarray(this.at, this.at + wanted.length))) return false;
    this.at += wanted.length;
    return true;
  }

  /** Takes one punctuation mark, or fails. */
  expect(mark: string): void {
    if (!this.accept(mark)) this.expected(quote(mark));
  }

  /** Takes a word of letters in any case, or fails. */
  keyword(word: string): void {
    if (typeof word !== 'string') misuse('keyword() takes a string', word, "keyword('Game')");
    this.peek();
    const { bytes, at } = this;
    for (let i = 0; i < word.length; i++) {
      if ((bytes[at + i]! | Byte.CaseBit) !== (word.charCodeAt(i) | Byte.CaseBit)) this.expected(quote(word));
    }
    const next = bytes[at + word.length]!;
    if (isLetter(next) || isDigit(next)) this.expected(quote(word));
    this.at = at + word.length;
  }

  /** Takes everything up to the next space, `,`, `;`, `:`, `|` or end of line. It fails if that is nothing. */
  word(what: string = 'a word'): string {
    this.peek();
    const start = this.at;
    while (!WORD_ENDS.includes(this.bytes[this.at]!)) this.at++;
    return this.at > start ? this.decode(start, this.at) : this.expected(what);
  }

  /** Takes an integer without a sign, exact at any size, or fails. No letter may touch its end. */
  natural(): Integer {
    let byte = this.peek();
    const { bytes, at: start } = this;
    let at = start;
    let value = 0;
    for (; isDigit(byte); byte = bytes[++at]!) value = value * 10 + (byte - Byte.Zero);
    if (at === start || isLetter(byte)) this.expected('a number');
    this.at = at;
    return value <= Number.MAX_SAFE_INTEGER ? value : BigInt(this.decode(start, at));
  }

  /** Fails, naming what should stand at this index and what does. */
  expected(what: string, at: number = this.at): never {
    const token = /^[^ \t\n][^ \t\n,;:|]*/.exec(this.decode(at, at + 200))?.[0];
    return this.fail(`expected ${what}, found ${token ? quote(token) : 'the end of the line'}`, at);
  }

  /** Rejects the input, pointing to this index. */
  fail(message: string, at: number = this.at): never {
    return this.reject(message, this.decode(0, at));
  }

  private decode(start: number, end: number): string {
    return Buffer.from(this.bytes.buffer).toString('utf8', start, end);
  }
}

function isDigit(byte: number): boolean {
  return (byte - Byte.Zero) >>> 0 < 10;
}

function isLetter(byte: number): boolean {
  return ((byte | Byte.CaseBit) - 97) >>> 0 < 26;
}
