import { quote } from './input-error.js';
import { Gap, type Literal } from './literal.js';
import type { Stretch } from './stretch.js';

/** The furthest place that the reader has reached, and all that could have stood there. */
interface Furthest {
  readonly at: number;
  readonly wanted: readonly string[];
  /** Where a value ends that was read there and then refused. */
  readonly end?: number;
}

/** Why a pattern does not fit. */
export class Diagnosis {
  /** The reader puts an earlier one back to forget what it tried inside a value that it then refused. */
  furthest: Furthest = { at: -1, wanted: [] };

  constructor(private readonly input: Stretch) {}

  /** @param end Where the value ends, if one was read and refused. */
  expect(wanted: string, at: number, end?: number): void {
    const known = this.furthest;
    // A value of the right kind that was refused says more than what was tried before it.
    const isBetter = at === known.at && end !== undefined && known.end === undefined;
    if (at > known.at || isBetter) this.furthest = { at, wanted: [wanted], end };
    else if (at === known.at && !known.wanted.includes(wanted))
      this.furthest = { at, wanted: [...known.wanted, wanted], end: end ?? known.end };
  }

  /** Notes a literal that differs at one of its codes, by the whole word that holds that code. */
  expectLiteral(literal: Literal, index: number, at: number): void {
    const code = literal[index]!;
    if (code === Gap.Line) return this.expect('a new line', at);
    if (code === Gap.BlankLine) return this.expect('a blank line', at);
    if (code < 0) return this.expect('a space', at);
    let [start, end] = [index, index];
    while (literal[start - 1]! >= 0) start--;
    while (literal[end]! >= 0) end++;
    this.expect(quote(String.fromCharCode(...literal.slice(start, end))), at - (index - start));
  }

  fail(): never {
    const { at, wanted, end } = this.furthest;
    const tail = this.input.slice(at, end ?? at + 200);
    const found = end === undefined ? /^[^\n][^ \t\n,;:|]*/.exec(tail.text)?.[0] : tail.text;
    const ending = tail.text === '' && this.input.endsFile() ? 'input. Was it cut short?' : 'line';
    const shown = found ? quote(found) : `the end of the ${ending}`;
    return tail.fail(`expected ${wanted.join(' or ')}, found ${shown}`);
  }
}
