import { Diagnosis } from './diagnosis.js';
import { pastSafe } from './input-error.js';
import { gapEnd, isLone, isSpace, literalEnd, mayStart, spacesEnd } from './literal-end.js';
import { Gap, type Literal } from './literal.js';
import { Memory } from './memory.js';
import type { Codes } from './origin.js';
import { Kind, type Step } from './step.js';
import type { Stretch } from './stretch.js';
import { followsSign, isDigit, splitsWord } from './word-edges.js';

const enum Code {
  Newline = 10,
  Space = 32,
  Plus = 43,
  Minus = 45,
  Zero = 48,
}

/** What reading gives when the text does not fit. The place is then undefined, and the caller goes back. */
const MISFIT = Symbol('misfit');

const INT32_DIGITS = 9;
/** Choices that lie no deeper than this in each other cannot make the reader go back often. */
const SHALLOW_CHOICES = 2;
/** A shorter run of characters is quicker to read again than to remember. */
const REMEMBERED_RUN = 32;

/**
 * Runs patterns over a stretch's text. It keeps no account of what it tried: a record that does not fit is read a
 * second time, with a `Diagnosis`.
 */
export class Reader {
  private readonly text: string;
  private at = 0;
  private diagnosis: Diagnosis | undefined = undefined;
  /** How many choices the reader is inside. */
  private depth = 0;
  private memory: Memory | undefined = undefined;
  private longRun: { step: Step; start: number; end: number } | undefined = undefined;
  /** The ends of integers past 2^53, by their starts. Each is an error unless another choice takes it as a bigint. */
  private tooLarge: Map<number, number> | undefined = undefined;
  /** Where `scan` tries for a match, if it has skipped text to get there. No field may start there in mid-value. */
  private skippedTo = -1;
  /** Where each list that `scan` tried in vain ended. */
  private triedLists: Map<Step, number> | undefined = undefined;
  private scanStart = -1;

  constructor(
    private readonly input: Stretch,
    private readonly codes: Codes,
  ) {
    this.text = input.text;
  }

  /** The one record that fills the stretch. */
  whole(literals: readonly Literal[], steps: readonly Step[]): unknown[] {
    this.skipWhiteSpace();
    const values = this.record(literals, steps);
    this.skipWhiteSpace();
    if (this.at === this.codes.length) return values;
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
    for (this.skipWhiteSpace(); this.at < this.codes.length; this.skipWhiteSpace()) {
      records.push(this.record(literals, steps));
    }
    return records;
  }

  /** Every match, whatever lies between. */
  scan(literals: readonly Literal[], steps: readonly Step[]): unknown[][] {
    const matches: unknown[][] = [];
    const first = literals[0]![0] === undefined ? '' : String.fromCharCode(literals[0]![0]);
    let matchEnd = 0;
    for (let start = this.text.indexOf(first); start >= 0 && start < this.codes.length;) {
      this.at = this.scanStart = start;
      this.skippedTo = start > matchEnd ? start : -1;
      const values = this.sequence(literals, steps);
      if (this.tooLarge) this.checkSizes(this.tooLarge);
      if (values) {
        matches.push(values);
        matchEnd = this.at;
        this.memory = this.triedLists = undefined;
      }
      start = this.text.indexOf(first, Math.max(matchEnd, start + 1));
    }
    return matches;
  }

  private checkSizes(tooLarge: Map<number, number>): void {
    for (const [start, end] of tooLarge) this.input.slice(start).fail(pastSafe(this.text.slice(start, end)));
  }

  private record(literals: readonly Literal[], steps: readonly Step[]): unknown[] {
    const start = this.at;
    const values = this.sequence(literals, steps);
    this.memory = undefined;
    if (this.tooLarge) this.checkSizes(this.tooLarge);
    if (values && this.at > start && this.endsLine()) return values;

    const diagnosis = (this.diagnosis = new Diagnosis(this.input));
    this.at = start;
    if (this.sequence(literals, steps)) {
      if (this.endsLine()) return values!;
      diagnosis.expect('the end of the line', this.at);
    }
    return diagnosis.fail();
  }

  /** Most of the time is spent here, so it takes plain characters and single spaces itself. */
  private sequence(literals: readonly Literal[], steps: readonly Step[]): unknown[] | undefined {
    const { codes } = this;
    const end = codes.length;
    const values = blankTuple(steps.length);
    let { at } = this;
    for (let index = 0; ; index++) {
      const literal = literals[index]!;
      for (let place = 0; place < literal.length; place++) {
        const code = literal[place]!;
        if (at < end && codes[at] === code) at++;
        else if (code === Gap.Spaces && isLone(codes, at, Code.Space)) at++;
        else {
          const next = code < 0 ? gapEnd(codes, at, code) : -1;
          if (next < 0) return void this.diagnosis?.expectLiteral(literal, place, at);
          at = next;
        }
      }
      this.at = at;
      if (index === steps.length) return values;

      const step = steps[index]!;
      const value = step.kind <= Kind.Between ? this.shortInteger(step) : this.field(step);
      if (value === MISFIT) return undefined;
      values[index] = value;
      at = this.at;
    }
  }

  private separator(literal: Literal): boolean {
    const end = literalEnd(this.codes, this.at, literal);
    if (end >= 0) this.at = end;
    else if (this.diagnosis) this.sequence([literal], []);
    return end >= 0;
  }

  /** The commonest kinds come first and apart, so that V8 inlines them. */
  private field(step: Step): unknown {
    if (step.kind <= Kind.Between) return this.shortInteger(step);
    if (step.kind === Kind.Run) return this.run(step);
    if (step.kind === Kind.Where || step.kind === Kind.Map) return this.converted(step);
    if (step.kind === Kind.OneOf) return this.oneOf(step);
    if (step.kind === Kind.Sequence) return this.sequence(step.literals, step.inner) ?? MISFIT;
    return step.kind === Kind.List ? this.list(step) : this.other(step);
  }

  /** The usual number, which fits 32 bits and its field's limits. It leaves any other to `integer`. */
  private shortInteger(step: Step): number | bigint | typeof MISFIT {
    const { codes, at: start } = this;
    const end = codes.length;
    const first =
      start < end && codes[start] === Code.Minus && step.kind !== Kind.Natural ? start + 1 : start;
    let at = first;
    let value = 0;
    for (let digit; at < end && (digit = codes[at]! - Code.Zero) >= 0 && digit <= 9; at++)
      value = (value * 10 + digit) | 0;
    if (first > start) value = -value | 0;
    const isInLimits = step.kind !== Kind.Between || (value >= step.min && value <= step.max);
    if (at === first || at - first > INT32_DIGITS || !isInLimits || start === this.skippedTo)
      return this.integer(step);
    this.at = at;
    return value;
  }

  private integer(step: Step): number | bigint | typeof MISFIT {
    const { codes, at: start } = this;
    if (start === this.skippedTo && this.continuesNumber(step)) return MISFIT;
    const sign = start < codes.length ? codes[start]! : 0;
    const first =
      step.kind !== Kind.Natural && (sign === Code.Minus || sign === Code.Plus) ? start + 1 : start;
    let at = first;
    let value = 0;
    for (; at < codes.length; at++) {
      const digit = codes[at]! - Code.Zero;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    if (at === first) return this.misfit(step);
    this.at = at;
    if (step.kind === Kind.BigInt) {
      this.tooLarge?.delete(start);
      return BigInt(this.text.slice(start, at));
    }
    const signed = sign === Code.Minus ? 0 - value : value;
    if (signed < step.min || signed > step.max) return this.refused(step, start);
    if (value <= Number.MAX_SAFE_INTEGER) return signed;
    (this.tooLarge ??= new Map()).set(start, at);
    return MISFIT;
  }

  private continuesNumber({ kind }: Step): boolean {
    const { codes, at } = this;
    return (
      isDigit(codes[at]!) && (isDigit(codes[at - 1]!) || (kind !== Kind.Natural && followsSign(codes, at)))
    );
  }

  private run(step: Step): string | typeof MISFIT {
    const { codes, at: start } = this;
    const table = step.detail as Uint8Array;
    if (start === this.skippedTo && table[codes[start - 1]!] === 1) return MISFIT;
    const known = this.longRun;
    let at = known?.step === step && start >= known.start && start < known.end ? known.end : start;
    while (at < codes.length && table[codes[at]!] === 1) at++;
    if (at - start > REMEMBERED_RUN) this.longRun = { step, start, end: at };
    return at === start ? this.misfit(step) : this.take(at);
  }

  private list(step: Step): unknown[] | typeof MISFIT {
    const { at: start } = this;
    if (start === this.skippedTo && start < (this.triedLists?.get(step) ?? 0)) return MISFIT;
    const { inner, literals, detail: endsInWord } = step;
    const { codes } = this;
    const itemStep = inner[0]!;
    const isNumeric = itemStep.kind <= Kind.Between;
    const first = this.field(itemStep);
    if (first === MISFIT) return MISFIT;
    const items = [first];
    for (;;) {
      const before = this.at;
      let goesOn = true;
      if (isLone(codes, before, step.mark)) this.at++;
      else goesOn = this.separator(literals[0]!) && !(endsInWord && this.isInWord(before, itemStep));
      const item = !goesOn ? MISFIT : isNumeric ? this.shortInteger(itemStep) : this.field(itemStep);
      if (item === MISFIT || this.at === before) {
        this.at = before;
        if (start === this.scanStart) (this.triedLists ??= new Map()).set(step, before);
        return items;
      }
      items.push(item);
    }
  }

  /** Whether a separator has taken the start of a longer word, as `or` of `orange`. In `2 x3`, a number may follow. */
  private isInWord(before: number, item: Step): boolean {
    const { codes, at } = this;
    return splitsWord(codes, before, at) && !(item.kind <= Kind.Digit && isDigit(codes[at]!));
  }

  private other(step: Step): unknown {
    const { text, codes, at: start } = this;
    const { inner, detail } = step;
    switch (step.kind) {
      case Kind.Digit: {
        const digit = start < codes.length ? codes[start]! - Code.Zero : -1;
        if (digit < 0 || digit > 9) return this.misfit(step);
        this.at++;
        return digit;
      }
      case Kind.Char: {
        const code = text.codePointAt(start) ?? 0;
        return code <= Code.Space ? this.misfit(step) : this.take(start + (code > 0xffff ? 2 : 1));
      }
      case Kind.Token: {
        const shape = detail as RegExp;
        shape.lastIndex = start;
        return shape.test(text) ? this.take(shape.lastIndex) : this.misfit(step);
      }
      case Kind.Rest: {
        const end = text.indexOf('\n', start);
        this.at = end < 0 ? codes.length : end;
        return this.input.slice(start, this.at).trim();
      }
      case Kind.Here:
        return this.input.slice(start, start);
      case Kind.Optional: {
        const value = this.field(inner[0]!);
        if (value !== MISFIT) return value;
        this.at = start;
        // Each record gets a list of its own, which the day may change.
        return Array.isArray(detail) ? detail.slice() : detail;
      }
      case Kind.BigInt:
        return this.integer(step);
      default:
        return step.choiceDepth > SHALLOW_CHOICES ? this.nested(step) : this.choose(step);
    }
  }

  /** A field that may hold others to any depth: an `either` or a `lazy`. */
  private nested(step: Step): unknown {
    const memory = (this.memory ??= new Memory());
    const value = memory.isWanted(this.at, ++this.depth) ? this.remembered(step, memory) : this.choose(step);
    this.depth--;
    return value;
  }

  private remembered(step: Step, memory: Memory): unknown {
    const { value, end } = memory.recall(step, this.at, () => ({ value: this.choose(step), end: this.at }));
    this.at = end;
    return value;
  }

  private choose({ kind, inner, detail }: Step): unknown {
    if (kind === Kind.Lazy) return this.field((detail as () => Step)());
    const start = this.at;
    for (const choice of inner) {
      if (
        choice.kind === Kind.Sequence &&
        !this.diagnosis &&
        !mayStart(this.codes, start, choice.literals[0]!)
      )
        continue;
      const value = this.field(choice);
      if (value !== MISFIT) return value;
      this.at = start;
    }
    return MISFIT;
  }

  private oneOf(step: Step): unknown {
    const { codes, at } = this;
    const { literals } = step;
    for (let index = 0; index < literals.length; index++) {
      const literal = literals[index]!;
      const end = mayStart(codes, at, literal) ? literalEnd(codes, at, literal) : -1;
      if (end < 0) continue;
      this.at = end;
      return (step.detail as string[])[index];
    }
    return this.misfit(step);
  }

  private converted(step: Step): unknown {
    const { kind, inner, detail } = step;
    const { at: start, diagnosis } = this;
    const earlier = diagnosis?.furthest;
    const value = this.field(inner[0]!);
    if (value === MISFIT) return MISFIT;
    const result = (detail as (value: unknown) => unknown)(value);
    if (kind === Kind.Map) return result;
    if (result) return value;
    if (diagnosis) diagnosis.furthest = earlier!;
    return this.refused(step, start);
  }

  private refused({ wanted }: Step, start: number): typeof MISFIT {
    this.diagnosis?.expect(wanted, start, this.at);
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
    this.at = spacesEnd(this.codes, this.at);
    return this.at === this.codes.length || this.codes[this.at]! === Code.Newline;
  }

  private skipWhiteSpace(): void {
    const { codes } = this;
    let { at } = this;
    while (at < codes.length && (codes[at] === Code.Newline || isSpace(codes[at]!))) at++;
    this.at = at;
  }
}

/** A literal is far quicker to make than an array whose length is known only at run time. */
function blankTuple(length: number): unknown[] {
  // V8 shares an array of constants and copies it at the first write, so the filler is none.
  const _: unknown = MISFIT;
  if (length <= 2) return length === 2 ? [_, _] : length === 1 ? [_] : [];
  return length === 3 ? [_, _, _] : length === 4 ? [_, _, _, _] : new Array<unknown>(length);
}
