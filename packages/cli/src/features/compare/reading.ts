// Settles where a program's answers stand in its output, so that a misread line never accuses it, and a wrong answer
// is never passed over.
import type { Part } from '@adventkit/core/host';
import type { Control } from '../../services/control.js';
import { withLoneValuePlaced } from '../../solving/program/choice.js';
import { isUnderName, rowOf, type Found } from '../../solving/program/output.js';
import type { Program } from '../../solving/program/program.js';
import { diagnose } from '../../solving/why/causes.js';
import type { Comparison } from './comparison.js';
import {
  loneValueNote,
  neverRightDoubt,
  notTakenNote,
  otherPartFault,
  standsElsewhereFault,
  takenNote,
} from './doubts.js';
import { partOfLoneValue } from './lone-value.js';
import { isListed, mentions, withoutLogs } from './mentions.js';
import { isInLog, isInLongLog, otherThan, Places } from './places.js';
import { answeredParts, answerOf, answersOf, resultFor, runOn, type Run } from './run.js';
import {
  answersOnlyPart2,
  nearestOnSamples,
  isAlwaysAlike,
  isAlwaysFilled,
  isConstant,
  learntPlaces,
  sample,
  type Sample,
} from './samples.js';

/** A value within so many times the right answer is an attempt at it: where an answer is expected, and elsewhere. */
const NEAR = { expected: 2, elsewhere: 1.1 };
const MOST_SINGLES = 4;

export interface Settled {
  /** The run on the whole input, read at the places where the answers stand. */
  readonly run: Run;
  /** What the user should know of that reading. */
  readonly notes: readonly string[];
  readonly isForEitherPart?: boolean;
  /** Why its disagreement with the reference may be only a misreading. */
  readonly doubt?: string;
}

export async function settleReading(
  run: Run,
  program: Program,
  comparison: Comparison,
  control: Control,
): Promise<Settled> {
  if (program.plugin.program.prints !== undefined) return { run, notes: [] };
  const reader = new Reader(run, program, comparison, control);
  const places = await reader.settle();
  program.places = places;

  const parts = answeredParts(comparison.reference);
  const isAsRead = parts.every((part) => places.get(part) === resultFor(run, part)?.reading?.place);
  const needsNoRun = isAsRead || reader.hasFailed;
  const { notes, isForEitherPart, doubt } = reader;
  return {
    run: needsNoRun ? run : await runOn(run, comparison.input, parts, control),
    notes,
    isForEitherPart,
    doubt,
  };
}

class Reader {
  readonly notes: string[] = [];
  readonly hasFailed: boolean;
  isForEitherPart = false;
  doubt?: string;
  private readonly right: Map<Part, string>;
  /** The part that the file is named after comes first, and so has the first pick. */
  private readonly parts: Part[];
  private readonly stdout: string;
  private readonly places: Places;
  private samples: Sample[] = [];

  constructor(
    private readonly run: Run,
    private readonly program: Program,
    private readonly comparison: Comparison,
    private readonly control: Control,
  ) {
    const output = program.lastOutputOn(comparison.input);
    this.hasFailed = run.results.some(({ error }) => error);
    this.right = answersOf(comparison.reference);
    this.parts = [...this.right.keys()].sort((a, b) => Number(this.isMeant(b)) - Number(this.isMeant(a)));
    this.stdout = output.stdout;
    this.places = new Places(output, program.launchers.length === 1);
  }

  /** Each step has weaker evidence than the one before, and looks only at the parts that are still open. */
  async settle(): Promise<Map<Part, string>> {
    const { places } = this;
    for (const part of this.open) this.takeIfSure(part);
    const hasChoice = (part: Part): boolean => places.free(part).length > 0 || this.standsElsewhere(part);
    if (this.open.some((part) => this.hasFailed || hasChoice(part)))
      this.samples = await sample(this.run, this.program, this.comparison, this.control);
    for (const part of this.open) this.takeLearntPlace(part);
    for (const part of this.open) this.ignoreConstants(part);

    if (this.hasFailed) for (const part of this.open) this.takeUsualPlace(part);
    else {
      for (const part of this.open) this.requireNotElsewhere(part);
      for (const part of this.open) await this.takeAttempt(part);
      if (places.byPart.size === 0) this.takeLastValue();
      for (const part of this.open) await this.leaveUnread(part);
      this.dropEcho();
      await this.placeLoneValue();
      this.noteLaterValue();
    }
    return places.byPart;
  }

  /** A running total, or a debug line, may always give the value that the last line gives again. That is one answer. */
  private dropEcho(): void {
    const { places, right, samples } = this;
    const [first, second] = [places.of(1), places.of(2)];
    if (!first || !second || places.isNamed(1) || places.isNamed(2) || right.get(1) === right.get(2)) return;
    if (first.answer !== second.answer || !isAlwaysAlike(samples, first.place, second.place)) return;
    // Two lines of one form may well be two parts, of which the second is still a copy of the first.
    if (first.alike === 2 && second.alike === 2) return;
    const part = this.parts.find((each) => right.get(each) === first.answer) ?? this.parts[0]!;
    places.byPart.clear();
    places.byPart.set(part, (rowOf(first) > rowOf(second) ? first : second).place);
    this.notes.length = 0;
    this.doubt = undefined;
  }

  /** A program for one part alone looks just like a wrong program for the other. */
  private async placeLoneValue(): Promise<void> {
    const { places, samples, right } = this;
    const [part, second] = places.byPart.keys();
    if (!part || second || this.parts.length < 2 || this.isMeant(2) || places.isNamed(part)) return;
    const found = places.of(part);
    if (!found || found.answer === right.get(part)) return;
    // People often write part 2 over part 1, in the file that is named after part 1.
    if (this.isMeant(1) && !answersOnlyPart2(samples, found.place)) return;
    const isKnownMistake = (of: Part): Promise<boolean> => this.isKnownMistake(of, found);
    const mayMove = places.at(otherThan(part), found.place) !== undefined;
    const signs = { samples, right, isKnownMistake, doneElsewhere: this.program.partInAnotherFile };
    const { meant, isSure } = mayMove
      ? await partOfLoneValue(found, part, signs)
      : { meant: part, isSure: true };
    this.isForEitherPart = !isSure;
    places.byPart.clear();
    places.byPart.set(meant, found.place);
    this.notes.push(loneValueNote(meant));
  }

  /** A debug line may have the right answer, while the line that is meant as the answer comes later. */
  private noteLaterValue(): void {
    const { places } = this;
    const part = places.byPart.has(2) ? 2 : 1;
    const [taken, later] = [places.of(part), places.lastSingle(part)];
    if (!taken || !later || places.isNamed(part) || this.notes.length > 0 || this.parts.length < 2) return;
    if (taken.answer === this.right.get(part) && later.answer !== taken.answer && rowOf(later) > rowOf(taken))
      this.notes.push(notTakenNote(part, later.line));
  }

  private takeIfSure(part: Part): void {
    const { certainty = 'guess', place } = resultFor(this.run, part)?.reading ?? {};
    // Two bare numbers are two answers, unless the file is named after one part.
    const isDoubted =
      certainty === 'guess' ||
      this.standsElsewhere(part) ||
      (certainty === 'plain' && this.isForOnePart && answerOf(this.run, part) !== this.right.get(part));
    if (this.hasFailed ? certainty === 'named' : !isDoubted) this.places.byPart.set(part, place!);
  }

  private takeLearntPlace(part: Part): void {
    const { places } = this;
    // The last value is for the part that the file is named after, even if it is the other's answer on some inputs.
    const isOtherOpen = this.isOnlyFor(otherThan(part)) && this.open.includes(otherThan(part));
    const kept = isOtherOpen ? places.last(otherThan(part))?.place : undefined;
    const place = learntPlaces(this.samples, part).find(
      (each) =>
        each !== kept &&
        (this.hasFailed || this.mayBeFor(part, places.at(part, each))) &&
        (this.isOnlyFor(part) || !places.isTaken(each)),
    );
    if (place === undefined) return;
    if (places.isTaken(place)) places.byPart.delete(otherThan(part));
    places.byPart.set(part, place);
  }

  private ignoreConstants(part: Part): void {
    const free = this.places.free(part);
    const constants = free.filter((found) => !isUnderName(found) && isConstant(this.samples, part, found));
    if (constants.length < free.length) for (const { place } of constants) this.places.ignored.add(place);
  }

  /** A run that broke off shows little, so the small inputs say where the answer would have stood. */
  private takeUsualPlace(part: Part): void {
    const usual =
      resultFor(this.run, part)?.reading ??
      this.samples
        .map(({ chosen }) => chosen.get(part))
        .find((found) => found && found.certainty !== 'guess');
    if (usual && !this.places.isTaken(usual.place)) this.places.byPart.set(part, usual.place);
  }

  private requireNotElsewhere(part: Part): void {
    if (this.isOnlyFor(otherThan(part)) || this.isPassedInLog(part)) return;
    const read = this.firstRead(part);
    const isAlwaysThere = this.samples.every(
      ({ stdout, right }) => !right.has(part) || mentions(stdout, right.get(part)!),
    );
    const isPrintedForOther = !read && this.right.get(part) === this.right.get(otherThan(part));
    if (this.standsElsewhere(part) && isAlwaysThere && !isPrintedForOther)
      throw standsElsewhereFault(part, read?.line);
  }

  /** A running total that ends too high passes through the right answer, and then a line of its own gives the result. */
  private isPassedInLog(part: Part): boolean {
    const last = this.places.last(part);
    const isResult = last?.alike === 1 && this.isNear(part, last);
    return isResult && !mentions(withoutLogs(this.stdout), this.right.get(part)!);
  }

  /** A value that is never right can still be seen to be meant as the answer. */
  private async takeAttempt(part: Part): Promise<void> {
    const { places } = this;
    const take = ({ place }: Found): void => void places.byPart.set(part, place);
    const first = this.firstRead(part);
    const read = first && places.isAmongOthers(part, first) ? undefined : first;
    const isClear =
      read && !this.isForOnePart && (read.certainty === 'plain' || this.isOnlyValue(part, read));
    if (read && (isClear || places.isNamed(part))) return take(read);

    const beside = this.isForOnePart ? undefined : places.beside(part);
    if (beside && places.isTwin(part, beside)) return take(beside);

    const last = this.isMeant(part) ? places.last(part) : undefined;
    // With no answer so far, the program is wrong whichever value it means, so more values may be looked at.
    const singles = places.singles(part).slice(0, places.byPart.size === 0 ? MOST_SINGLES : 1);
    const next = part === 2 && beside && beside.alike! <= MOST_SINGLES ? beside : undefined;
    for (const found of new Set([last, read, next, ...singles])) {
      if (
        !this.mayBeFor(part, found) ||
        !(this.isNear(part, found) || (await this.isKnownMistake(part, found)))
      )
        continue;
      if (found !== read && found !== last && places.byPart.size > 0)
        this.notes.push(takenNote(part, found.line));
      return take(found);
    }
    if (last) take(last);
  }

  /** With no right answer anywhere in its output, a program is wrong whichever value it means, and the last is likeliest. */
  private takeLastValue(): void {
    const { places, parts } = this;
    const last = places.last(parts[0]!);
    const isAlone = last?.line.replace(/^\W*[12]\W*[:)]/, '').match(/\d+/g)?.length === 1;
    if (!last || !isAlone || !isAlwaysFilled(this.samples, parts[0]!, last.place)) return;
    const lone = new Map<Part, Found>([[1, { ...last, certainty: 'guess' }]]);
    const [part] = parts.length > 1 ? withLoneValuePlaced(lone, this.right, undefined).keys() : parts;
    if (places.at(part!, last.place)) places.byPart.set(part!, last.place);
  }

  /** The command must not succeed if the program has probably given a wrong answer. */
  private async leaveUnread(part: Part): Promise<void> {
    const { places, right } = this;
    const other = otherThan(part);
    const isOtherRight = right.has(other) && places.of(other)?.answer === right.get(other);
    if (isOtherRight && this.isOnlyFor(part) && right.get(part) !== right.get(other))
      throw otherPartFault(part);

    const read = this.firstRead(part);
    const found = read ?? (this.isMeant(other) ? undefined : places.lastSingle(part));
    if (!this.mayBeFor(part, found)) return;
    if (places.byPart.size === 0) return this.takeInDoubt(part, found, false);
    if (!isOtherRight || isListed(this.stdout, found.line) || places.isAmongOthers(part, found)) return;
    if (this.isExpected(part, found) && (await this.isSteady(part, found)))
      return this.takeInDoubt(part, found, true);
    this.notes.push(notTakenNote(part, found.line));
  }

  /** Of the values that could be meant, it takes the one that has been nearest to the right answers. */
  private takeInDoubt(part: Part, found: Found, isOtherRight: boolean): void {
    const rivals = this.places.free(part).filter(({ alike = 1 }) => alike <= MOST_SINGLES);
    const candidates = [found, ...rivals.slice(0, MOST_SINGLES)];
    const { place, line } = nearestOnSamples(this.samples, part, candidates, this.right.get(part)!);
    this.places.byPart.set(part, place);
    this.doubt = neverRightDoubt(part, line, isOtherRight);
  }

  /** In one part's file, a log may show the other part's value on its way, but does not answer that part. */
  private mayBeFor(part: Part, found: Found | undefined): found is Found {
    return found !== undefined && !(isInLog(found) && this.isOnlyFor(otherThan(part)));
  }

  /** Whether a value stands where a person would look for a part's answer. */
  private isExpected(part: Part, found: Found): boolean {
    if (this.isForOnePart) return this.isMeant(part);
    // A log leads up to the answer below it.
    const other = this.places.of(otherThan(part));
    if (other && rowOf(other) > rowOf(found) && (part === 2 ? isInLog(found) : isInLongLog(found)))
      return false;
    return found === this.firstRead(part) || (part === 2 && this.places.followsPart1(found));
  }

  private isNear(part: Part, found: Found): boolean {
    const right = this.right.get(part)!;
    const ratio = Number(found.answer) / Number(right);
    const times = this.isExpected(part, found) ? NEAR.expected : NEAR.elsewhere;
    return right.length > 2 && ratio > 1 / times && ratio < times;
  }

  private async isKnownMistake(part: Part, { answer }: Found): Promise<boolean> {
    const { input, reference } = this.comparison;
    const wrong = { input, part, given: answer, right: this.right.get(part)! };
    const { causes } = await diagnose(reference.day, wrong, this.control, { findsInputs: false });
    return causes.some(({ isOfDay }) => isOfDay);
  }

  /** With nothing else to take for it, a value is the answer even if it is never right. */
  private isOnlyValue(part: Part, { place }: Found): boolean {
    const lines = this.stdout.split('\n').filter((line) => /\d/.test(line));
    return lines.length <= 2 && isAlwaysFilled(this.samples, part, place);
  }

  /** A time with no unit looks like any number, but is not the same twice. */
  private async isSteady(part: Part, { place, answer }: Found): Promise<boolean> {
    const { input } = this.comparison;
    await runOn(this.run, input, this.parts, this.control);
    return new Places(this.program.lastOutputOn(input), false).at(part, place)?.answer === answer;
  }

  private standsElsewhere(part: Part): boolean {
    const right = this.right.get(part)!;
    return answerOf(this.run, part) !== right && mentions(this.stdout, right);
  }

  /** The value that was first read for a part, unless the other part has it by now. */
  private firstRead(part: Part): Found | undefined {
    const place = resultFor(this.run, part)?.reading?.place;
    return this.places.free(part).find((found) => found.place === place);
  }

  private get open(): Part[] {
    return this.parts.filter((part) => !this.places.byPart.has(part));
  }

  private isMeant(part: Part): boolean {
    return this.program.isNamedAfter(part);
  }

  private get isForOnePart(): boolean {
    return this.isMeant(1) || this.isMeant(2);
  }

  /** Whether the file is named after this part, and neither a file nor a line after the other. */
  private isOnlyFor(part: Part): boolean {
    return this.isMeant(part) && !this.isMeant(otherThan(part)) && !this.places.isNamed(otherThan(part));
  }
}
