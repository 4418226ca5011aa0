import type { Part } from '@adventkit/core/host';
import type { Control } from '../../services/control.js';
import { isPair, isUnderName, rowOf, SHORT_LOG, type Found } from '../../solving/program/output.js';
import type { Program } from '../../solving/program/program.js';
import { diagnose } from '../../solving/why/causes.js';
import type { Comparison } from './comparison.js';
import { isListed, mentions, withoutLogs } from './mentions.js';
import { isInLog, isInLongLog, otherThan, Places } from './places.js';
import { answerOf, answersOf, resultFor, runOn, type Run } from './run.js';
import { isAlwaysFilled, sample, type Sample } from './samples.js';

/** A value within so many times the right answer is an attempt at it: where an answer is expected, elsewhere, and in a short log. */
export const NEAR = { expected: 2, elsewhere: 1.1, inLog: 1.005 };
/** A value this many times too large or too small is nothing like the right answer. */
export const STRAY = 100;
const LIST_OF_NUMBERS = /\d(?:,? -?\d+){2}|\d(?:,-?\d+){2}/;
const OVERFLOW = /32-bit/;

/** What speaks for and against each value in a program's output, as its answer to a part. */
export class Signs {
  readonly right: Map<Part, string>;
  /** The part that the file is named after comes first, and so has the first pick. */
  readonly parts: readonly Part[];
  readonly stdout: string;
  readonly places: Places;
  /** Its runs on small inputs, which are made only where the output is not clear. */
  samples: Sample[] = [];

  constructor(
    private readonly run: Run,
    private readonly program: Program,
    private readonly comparison: Comparison,
    private readonly control: Control,
  ) {
    const output = program.lastOutputOn(comparison.input);
    this.right = answersOf(comparison.reference);
    if (output.hasStub) this.right.delete(2);
    this.parts = [...this.right.keys()].sort((a, b) => Number(this.isMeant(b)) - Number(this.isMeant(a)));
    this.stdout = output.stdout;
    this.places = new Places(output, program.launchers.length === 1);
  }

  async takeSamples(): Promise<void> {
    if (this.samples.length === 0)
      this.samples = await sample(this.run, this.program, this.comparison, this.control);
  }

  /** Whether the value that a part has been given is its right answer. */
  isRight(part: Part): boolean {
    return this.right.has(part) && this.places.of(part)?.answer === this.right.get(part);
  }

  /** Whether a part's right answer stands in the program's source, as it does once its owner has got the star. */
  isInSource(part: Part): boolean {
    const right = this.right.get(part)!;
    return right.length > 2 && this.program.launchers.some(({ code }) => code?.text.includes(right));
  }

  /** A running total that ends too high passes through the right answer, and then a line of its own gives the result. */
  isPassedInLog(part: Part): boolean {
    const last = this.places.last(part);
    const isResult = last && !isUnderName(last) && !isInLog(last) && this.isNear(part, last);
    return !!isResult && !mentions(withoutLogs(this.stdout), this.right.get(part)!);
  }

  /** A record's own share is the whole answer to a small input, but the total stands below it, and is near. */
  isShareOfTotal(part: Part, found: Found | undefined): boolean {
    const total = this.places.lastSingle(part);
    if (!found || !total || !isInLog(found)) return false;
    return (
      rowOf(total) > rowOf(found) && this.isNear(part, total, NEAR.elsewhere) && !this.isNear(part, found)
    );
  }

  /**
   * In one part's file, a log may show the other part's value on its way, but does not answer that part. Nor does a
   * listing of the data above the other part's right answer, in any file.
   */
  mayBeFor(part: Part, found: Found | undefined): found is Found {
    if (found === undefined) return false;
    if (this.isAboveOtherAnswer(part, found) && this.leadsUp(part, found)) return false;
    return !this.isFactorAbove(part, found) && !(isInLog(found) && this.isOnlyFor(otherThan(part)));
  }

  /** Whether a value above the other part's answer is a step towards that: data, an item of a list, or anything in part 1's own file. */
  private leadsUp(part: Part, { answer, line }: Found): boolean {
    const isItem = /^-?\d+$/.test(answer) && LIST_OF_NUMBERS.test(line);
    const isStep = isItem || (part === 2 && this.isOnlyFor(1));
    return isListed(this.stdout, line) || (isStep && answer !== this.right.get(part));
  }

  /** Many answers are a product, and people print its two factors first. */
  private isFactorAbove(part: Part, found: Found): boolean {
    if (!this.isAboveOtherAnswer(part, found) || found.answer === this.right.get(part)) return false;
    const other = Number(this.right.get(otherThan(part))) / Number(found.answer);
    return (
      other > 9 &&
      Number(found.answer) > 9 &&
      this.places.free(part).some(({ answer }) => answer === String(other))
    );
  }

  /** Whether a value stands where a person would look for a part's answer. */
  isExpected(part: Part, found: Found): boolean {
    if (this.isForOnePart) return this.isMeant(part);
    // A log leads up to the answer below it.
    const other = this.places.of(otherThan(part));
    if (other && rowOf(other) > rowOf(found) && (part === 2 ? isInLog(found) : isInLongLog(found)))
      return false;
    return found === this.firstRead(part) || (part === 2 && this.places.followsPart1(found));
  }

  isNear(
    part: Part,
    found: Found,
    times = this.isExpected(part, found) ? NEAR.expected : NEAR.elsewhere,
  ): boolean {
    const right = this.right.get(part)!;
    // Words, such as names in some order, are near if they have the same letters, unless they are steps on the way.
    if (!/\d/.test(right)) {
      const isStep = isInLog(found) || (part === 1 && this.isOnlyFor(2));
      return right.length > 3 && !isStep && sorted(found.answer) === sorted(right);
    }
    const ratio = Number(found.answer) / Number(right);
    return right.length > 2 && ratio > 1 / times && ratio < times;
  }

  /** Another value on the line of one that is far off, if it is near the right answer. */
  nearerOnLine(part: Part, read: Found): Found | undefined {
    if (this.isNear(part, read, NEAR.expected)) return undefined;
    return this.places
      .free(part)
      .find((found) => rowOf(found) === rowOf(read) && this.isNear(part, found, NEAR.elsewhere));
  }

  /** Whether a value in a short log is so near the right answer that it can hardly be anything else. */
  isAlmostRight(part: Part, found: Found): boolean {
    return found.alike! <= SHORT_LOG && this.isNear(part, found, NEAR.inLog);
  }

  /** Whether a value is nothing like the right answer, while the other part is right. It may then be a debug value. */
  isStray(part: Part, { answer }: Found): boolean {
    const other = otherThan(part);
    const ratio = Number(answer) / Number(this.right.get(part));
    const isOtherRight = this.right.has(other) && answerOf(this.run, other) === this.right.get(other);
    return isOtherRight && (ratio < 1 / STRAY || ratio > STRAY);
  }

  /** Whether a value is one of two on a line above the right answer to part 2, as the point that it was worked out from is. */
  isPointAbove(part: Part, found: Found): boolean {
    const isOneOfTwo = /^-?\d+$/.test(found.answer) && !/[a-z]/i.test(found.line) && isPair(found);
    return part === 1 && this.isAboveOtherAnswer(part, found) && isOneOfTwo;
  }

  async isKnownMistake(part: Part, { answer }: Found): Promise<boolean> {
    // A debug line may have a 0 or a 1 as well as any mistake.
    if (answer.length < 2) return false;
    const { input, reference } = this.comparison;
    const wrong = { input, part, given: answer, right: this.right.get(part)! };
    const { causes } = await diagnose(reference.day, wrong, this.control, { findsInputs: false });
    return causes.some(({ isOfDay, name }) => isOfDay || OVERFLOW.test(name));
  }

  /** With nothing else to take for it, a value is the answer even if it is never right. */
  isOnlyValue(part: Part, found: Found): boolean {
    const lines = this.stdout.split('\n').filter((line) => /\d/.test(line));
    return (
      lines.length <= 2 &&
      !this.isPointAbove(part, found) &&
      !isInLog(found) &&
      isAlwaysFilled(this.samples, part, found.place)
    );
  }

  /** A time with no unit looks like any number, but is not the same twice. */
  async isSteady(part: Part, { place, answer }: Found): Promise<boolean> {
    const { input } = this.comparison;
    await runOn(this.run, input, [...this.right.keys()], this.control);
    return new Places(this.program.lastOutputOn(input), false).at(part, place)?.answer === answer;
  }

  standsElsewhere(part: Part): boolean {
    const right = this.right.get(part)!;
    return answerOf(this.run, part) !== right && mentions(this.stdout, right);
  }

  /** Whether the right answer stands somewhere in the output for each small input, so that no witness would show anything. */
  isAlwaysMentioned(part: Part): boolean {
    return this.samples.every(({ stdout, right }) => !right.has(part) || mentions(stdout, right.get(part)!));
  }

  /** The value that was first read for a part, unless the other part has it by now. */
  firstRead(part: Part): Found | undefined {
    const place = resultFor(this.run, part)?.reading?.place;
    return this.places.free(part).find((found) => found.place === place);
  }

  isMeant(part: Part): boolean {
    return this.program.isNamedAfter(part);
  }

  get isForOnePart(): boolean {
    return this.isMeant(1) || this.isMeant(2);
  }

  /** Whether the file is named after this part, and neither a file nor a line after the other. */
  isOnlyFor(part: Part): boolean {
    return this.isMeant(part) && !this.isMeant(otherThan(part)) && !this.places.isNamed(otherThan(part));
  }

  /** Whether both the file and the line that was taken for the other part are named after this one. */
  isNamedTwice(part: Part): boolean {
    const taken = this.places.of(otherThan(part));
    return this.isMeant(part) && !!taken && isUnderName(taken) && !!this.places.at(part, taken.place);
  }

  /** Whether a value stands above the other part's answer, and that is right. */
  isAboveOtherAnswer(part: Part, found: Found): boolean {
    const other = otherThan(part);
    return this.isRight(other) && rowOf(this.places.of(other)!) > rowOf(found);
  }
}

function sorted(word: string): string {
  return [...word].sort().join('');
}
