import { textOf, type Source } from './loader.js';

/** Where the offsets of some stretches count from. @internal */
export interface Origin {
  readonly file: InputFile;
  /** The place in the file's text of offset 0. Only an error or a warning asks. */
  start(group: number): number;
}

/** @internal */
export type Codes = Uint8Array | Uint16Array;

/** A day that warns of every line would bury its answer. */
const MOST_WARNINGS = 3;

/** The whole input, as all the stretches of one parse share it. @internal */
export class InputFile implements Origin {
  readonly file: InputFile = this;
  readonly warnings: string[] = [];
  private decoded: string | undefined;
  private units: Codes | undefined;
  private index: { breaks: number[]; wide: number[] } | undefined;

  constructor(readonly source: Source) {}

  get text(): string {
    return (this.decoded ??= textOf(this.source));
  }

  /** The text's character codes, which loops read much faster than a string. For ASCII they are its bytes. */
  get codes(): Codes {
    const { text } = this;
    const { bytes } = this.source;
    return (this.units ??=
      bytes.length === text.length
        ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length)
        : codesOf(text));
  }

  start(): number {
    return 0;
  }

  warn(message: string): void {
    if (this.warnings.length < MOST_WARNINGS && !this.warnings.includes(message)) this.warnings.push(message);
  }

  /** It searches an index, since a day may catch an error on every line. */
  placeOf(offset: number): { line: number; column: number } {
    const places = (shape: RegExp): number[] => Array.from(this.text.matchAll(shape), ({ index }) => index);
    // A character outside the basic plane takes two UTF-16 units, but one column.
    const { breaks, wide } = (this.index ??= { breaks: places(/\n/g), wide: places(/[\udc00-\udfff]/g) });
    const row = countBelow(breaks, offset);
    const start = row === 0 ? 0 : breaks[row - 1]! + 1;
    const column = offset - start - (countBelow(wide, offset) - countBelow(wide, start)) + 1;
    return { line: this.source.firstLine + row, column };
  }
}

/** @internal */
export function codesOf(text: string): Codes {
  const codes = new Uint16Array(text.length);
  for (let at = 0; at < text.length; at++) codes[at] = text.charCodeAt(at);
  return codes;
}

function countBelow(sorted: readonly number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle]! < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
