import { Diagnosis } from './diagnosis.js';
import type { Input } from './input.js';
import { Gap, type Literal } from './literal.js';
import { Kind, type Step } from './step.js';

const enum Code {
  Tab = 9,
  Newline = 10,
  Space = 32,
  Plus = 43,
  Minus = 45,
  Zero = 48,
}

/** What reading gives when the text does not fit. The place is then undefined, and the caller goes back. */
const MISFIT = Symbol('misfit');

/**
 * Runs patterns over a stretch's text. It keeps no account of what it tried: a record that does not fit is read a
 * second time, with a `Diagnosis`.
 */
export class Reader {
  private readonly text: string;
  private at = 0;
  private diagnosis: Diagnosis | undefined = undefined;

  constructor(private readonly input: Input) {
    this.text = input.text;
  }

  /** The one record that fills the stretch. */
  whole(literals: readonly Literal[], steps: readonly Step[]): unknown[] {
    this.skipWhiteSpace();
    const values = this.record(literals, steps);
    this.skipWhiteSpace();
    if (this.at === this.text.length) return values;
    const diagnosis = (this.diagnosis = new Diagnosis(this.input));
    const end = this.at;
    this.at = 0;
    this.skipWhiteSpace();
    this.sequence(literals, steps);
    diagnosis.expect('nothing more', end);
    return diagnosis.fail();
  }

  /** Records that each start on a new line. */
  each(literals: readonly Literal[], steps: readonly Step[]): unknown[][] {
    const records: unknown[][] = [];
    for (this.skipWhiteSpace(); this.at < this.text.length; this.skipWhiteSpace()) {
      records.push(this.record(literals, steps));
    }
    return records;
  }

  /** Every match, whatever lies between. */
  scan(literals: readonly Literal[], steps: readonly Step[]): unknown[][] {
    const matches: unknown[][] = [];
    const first = literals[0]![0] === undefined ? '' : String.fromCharCode(literals[0]![0]);
    for (let start = this.text.indexOf(first); start >= 0 && start < this.text.length;) {
      this.at = start;
      const values = this.sequence(literals, steps);
      if (values) matches.push(values);
      start = this.text.indexOf(first, values ? Math.max(this.at, start + 1) : start + 1);
    }
    return matches;
  }

  private record(literals: readonly Literal[], steps: readonly Step[]): unknown[] {
    const start = this.at;
    const values = this.sequence(literals, steps);
    if (values && this.at > start && this.endsLine()) return values;

    const diagnosis = (this.diagnosis = new Diagnosis(this.input));
    this.at = start;
    if (this.sequence(literals, steps)) {
      if (this.endsLine()) return values!;
      diagnosis.expect('the end of the line', this.at);
    }
    return diagnosis.fail();
  }

  private sequence(literals: readonly Literal[], steps: readonly Step[]): unknown[] | undefined {
    const values = new Array<unknown>(steps.length);
    for (let index = 0; index < steps.length; index++) {
      if (!this.literal(literals[index]!)) return undefined;
      const value = this.field(steps[index]!);
      if (value === MISFIT) return undefined;
      values[index] = value;
    }
    return this.literal(literals[steps.length]!) ? values : undefined;
  }

  private literal(literal: Literal): boolean {
    const { text } = this;
    let { at } = this;
    for (let index = 0; index < literal.length; index++) {
      const code = literal[index]!;
      const next =
        code < 0 ? gapEnd(text, at, code) : at < text.length && text.charCodeAt(at) === code ? at + 1 : -1;
      if (next < 0) {
        this.diagnosis?.expectLiteral(literal, index, at);
        return false;
      }
      at = next;
    }
    this.at = at;
    return true;
  }

  /** The commonest kinds come first and apart, so that V8 inlines them. */
  private field(step: Step): unknown {
    if (step.kind <= Kind.BigInt) return this.integer(step);
    if (step.kind === Kind.Run) return this.run(step);
    return step.kind === Kind.List ? this.list(step) : this.other(step);
  }

  private integer(step: Step): number | bigint | typeof MISFIT {
    const { text, at: start } = this;
    const sign = start < text.length ? text.charCodeAt(start) : 0;
    const first =
      step.kind !== Kind.Natural && (sign === Code.Minus || sign === Code.Plus) ? start + 1 : start;
    let at = first;
    let value = 0;
    for (; at < text.length; at++) {
      const digit = text.charCodeAt(at) - Code.Zero;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    if (at === first) return this.misfit(step);
    this.at = at;
    if (step.kind === Kind.BigInt) return BigInt(text.slice(start, at));
    if (value > Number.MAX_SAFE_INTEGER) return this.input.slice(start, at).int();
    return sign === Code.Minus ? 0 - value : value;
  }

  private run(step: Step): string | typeof MISFIT {
    const { text, at: start } = this;
    const table = step.detail as Uint8Array;
    let at = start;
    while (at < text.length && table[text.charCodeAt(at)] === 1) at++;
    return at === start ? this.misfit(step) : this.take(at);
  }

  private list({ inner, literals }: Step): unknown[] | typeof MISFIT {
    const first = this.field(inner[0]!);
    if (first === MISFIT) return MISFIT;
    const items = [first];
    for (;;) {
      const before = this.at;
      const item = this.literal(literals[0]!) ? this.field(inner[0]!) : MISFIT;
      if (item === MISFIT || this.at === before) {
        this.at = before;
        return items;
      }
      items.push(item);
    }
  }

  private other(step: Step): unknown {
    const { text, at: start } = this;
    const { inner, detail } = step;
    switch (step.kind) {
      case Kind.Digit: {
        const digit = start < text.length ? text.charCodeAt(start) - Code.Zero : -1;
        if (digit < 0 || digit > 9) return this.misfit(step);
        this.at++;
        return digit;
      }
      case Kind.Char: {
        const code = text.codePointAt(start) ?? 0;
        return code <= Code.Space ? this.misfit(step) : this.take(start + (code > 0xffff ? 2 : 1));
      }
      case Kind.OneOf:
        return this.oneOf(step);
      case Kind.Token: {
        const shape = detail as RegExp;
        shape.lastIndex = start;
        return shape.test(text) ? this.take(shape.lastIndex) : this.misfit(step);
      }
      case Kind.Rest: {
        const end = text.indexOf('\n', start);
        this.at = end < 0 ? text.length : end;
        return this.input.slice(start, this.at).trim();
      }
      case Kind.Here:
        return this.input.slice(start, start);
      case Kind.Sequence:
        return this.sequence(step.literals, inner) ?? MISFIT;
      case Kind.Optional:
      case Kind.Either:
        for (const choice of inner) {
          const value = this.field(choice);
          if (value !== MISFIT) return value;
          this.at = start;
        }
        // Each record gets a list of its own, which the day may change.
        return step.kind === Kind.Either ? MISFIT : Array.isArray(detail) ? detail.slice() : detail;
      case Kind.Lazy:
        return this.field((detail as () => Step)());
      default:
        return this.converted(step);
    }
  }

  private oneOf(step: Step): unknown {
    const { diagnosis } = this;
    this.diagnosis = undefined;
    let index = 0;
    while (index < step.literals.length && !this.literal(step.literals[index]!)) index++;
    this.diagnosis = diagnosis;
    return index < step.literals.length ? (step.detail as string[])[index] : this.misfit(step);
  }

  private converted({ kind, inner, detail, wanted }: Step): unknown {
    const start = this.at;
    const value = this.field(inner[0]!);
    if (value === MISFIT) return MISFIT;
    const result = (detail as (value: unknown) => unknown)(value);
    if (kind === Kind.Map) return result;
    if (result) return value;
    this.diagnosis?.refuse(wanted, start, this.at);
    return MISFIT;
  }

  private take(end: number): string {
    return this.text.slice(this.at, (this.at = end));
  }

  private misfit({ wanted }: Step): typeof MISFIT {
    this.diagnosis?.expect(wanted, this.at);
    return MISFIT;
  }

  private endsLine(): boolean {
    this.at = spacesEnd(this.text, this.at);
    return this.at === this.text.length || this.text.charCodeAt(this.at) === Code.Newline;
  }

  private skipWhiteSpace(): void {
    while (this.endsLine() && this.at < this.text.length) this.at++;
  }
}

function spacesEnd(text: string, from: number): number {
  let at = from;
  while (at < text.length && isSpace(text.charCodeAt(at))) at++;
  return at;
}

/** Where a gap ends, or -1 if there is no such gap. */
function gapEnd(text: string, from: number, gap: Gap): number {
  let at = spacesEnd(text, from);
  if (gap === Gap.MaybeSpaces || (gap === Gap.Spaces && at > from)) return at;
  // Spaces may have been trimmed from a line's end, or taken by the gap before an absent field.
  if (gap === Gap.Spaces) {
    return at === text.length || text[at] === '\n' || isSpace(text.charCodeAt(at - 1)) ? at : -1;
  }
  let breaks = 0;
  for (; at < text.length && text.charCodeAt(at) === Code.Newline; breaks++) at = spacesEnd(text, at + 1);
  return (gap === Gap.Line ? breaks === 1 : breaks > 1) ? at : -1;
}

function isSpace(code: number): boolean {
  return code === Code.Space || code === Code.Tab;
}
