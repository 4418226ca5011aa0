import { quote } from './input-error.js';
import type { Input } from './input.js';
import { Gap, type Literal } from './literal.js';

/** Why a pattern does not fit: all that could have stood at the furthest place that the reader reached. */
export class Diagnosis {
  private at = -1;
  private wanted = new Set<string>();
  /** Where a value ends that was read and then refused. */
  private end: number | undefined;

  constructor(private readonly input: Input) {}

  expect(wanted: string, at: number): void {
    if (at > this.at) this.restart(at);
    if (at === this.at) this.wanted.add(wanted);
  }

  /** What lies within a refused value no longer counts. */
  refuse(wanted: string, at: number, end: number): void {
    this.restart(at, end);
    this.wanted.add(wanted);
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
    const tail = this.input.slice(this.at, this.end ?? this.at + 200);
    const found = this.end === undefined ? /^[^\n][^ \t\n,;:|]*/.exec(tail.text)?.[0] : tail.text;
    const ending = tail.text === '' && this.input.endsFile() ? 'input. Was it cut short?' : 'line';
    const shown = found ? quote(found) : `the end of the ${ending}`;
    return tail.fail(`expected ${[...this.wanted].join(' or ')}, found ${shown}`);
  }

  private restart(at: number, end?: number): void {
    this.at = at;
    this.end = end;
    this.wanted = new Set();
  }
}
