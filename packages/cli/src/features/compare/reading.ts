// Settles where a program's answers stand in its output, so that a misread line never accuses it, and a wrong answer
// is never passed over.
import { Fault, textOf, type Part } from '@adventkit/core/host';
import type { Control } from '../../services/control.js';
import { withLoneValuePlaced } from '../../solving/program/choice.js';
import { isUnreadError, NOTHING_READ } from '../../solving/program/outcomes.js';
import { isPair, type Found } from '../../solving/program/output.js';
import type { Program } from '../../solving/program/program.js';
import type { Comparison } from './comparison.js';
import { Corrections } from './corrections.js';
import { distanceOf } from './distance.js';
import {
  loneValueNote,
  NEVER_READ,
  neverRightDoubt,
  notTakenNote,
  otherPartDoubt,
  otherPartNote,
  standsElsewhereDoubt,
  takenNote,
  type Remarks,
} from './doubts.js';
import { isListed, mentions, withoutLogs } from './mentions.js';
import { constantsFor, sizesFor, varyingBesideConstant } from './non-answers.js';
import { isInLongLog, otherThan, type Places } from './places.js';
import { answeredParts, answerOf, reread, resultFor, type Run } from './run.js';
import { isAlwaysFilled, isConstant, learntPlaces, lonePlace } from './samples.js';
import { Signs } from './signs.js';

const MOST_SINGLES = 4;

export interface Settled extends Readonly<Remarks> {
  /** The run on the whole input, read at the places where the answers stand. */
  readonly run: Run;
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
  // A program that has not yet ended on any input has shown nothing, and each output is still read anew.
  if (places.size > 0 || !reader.hasFailed || reader.hasSamples) program.places = places;

  const parts = answeredParts(comparison.reference);
  const isAsRead = parts.every((part) => places.get(part) === resultFor(run, part)?.reading?.place);
  const stands = isAsRead || reader.hasFailed;
  return { ...reader.remarks, run: stands ? run : await reread(run, program, comparison.input, control) };
}

class Reader {
  readonly remarks: Remarks = { notes: [] };
  readonly hasFailed: boolean;
  private readonly right: Map<Part, string>;
  private readonly places: Places;
  private readonly signs: Signs;

  constructor(
    private readonly run: Run,
    private readonly program: Program,
    private readonly comparison: Comparison,
    control: Control,
  ) {
    const signs = (this.signs = new Signs(run, program, comparison, control));
    this.hasFailed = run.results.some(({ error }) => error);
    this.right = signs.right;
    this.places = signs.places;
  }

  /** Each step has weaker evidence than the one before, and looks only at the parts that are still open. */
  async settle(): Promise<Map<Part, string>> {
    const { places, signs } = this;
    for (const part of this.open) this.takeIfSure(part);
    const hasChoice = (part: Part): boolean => places.free(part).length > 0 || signs.standsElsewhere(part);
    if (this.open.some((part) => this.hasFailed || hasChoice(part))) await signs.takeSamples();
    for (const part of this.open) this.takeLearntPlace(part);
    for (const part of this.open) await this.takeVarying(part);
    for (const part of this.open) places.ignore(constantsFor(signs, part));
    const lines = textOf(this.comparison.input.source).split('\n');
    for (const part of this.open) places.ignore(sizesFor(signs, part, lines));

    if (this.hasFailed) {
      this.doubtUnread();
      for (const part of this.open) this.takeUsualPlace(part);
      if (places.byPart.size === 0) this.takeLonePlace();
    } else {
      for (const part of this.open) this.requireNotElsewhere(part);
      for (const part of this.open) await this.takeAttempt(part);
      if (places.byPart.size === 0) this.takeLastValue();
      for (const part of this.open) await this.leaveUnread(part);
      await new Corrections(signs, this.remarks, this.program.partInAnotherFile).apply();
    }
    return places.byPart;
  }

  private takeIfSure(part: Part): void {
    const { signs } = this;
    const { certainty = 'guess', place } = resultFor(this.run, part)?.reading ?? {};
    const answer = answerOf(this.run, part) ?? '';
    // Of two bare numbers, a wrong one may yet be the answer to an example, or to the other part.
    const isDoubted =
      certainty === 'guess' ||
      signs.standsElsewhere(part) ||
      (certainty === 'plain' && answer !== this.right.get(part));
    if (this.hasFailed ? certainty === 'named' : !isDoubted) this.places.byPart.set(part, place!);
  }

  private takeLearntPlace(part: Part): void {
    const { places, signs } = this;
    // The last value is for the part that the file is named after, even if it is the other's answer on some inputs.
    const isOtherOpen = signs.isOnlyFor(otherThan(part)) && this.open.includes(otherThan(part));
    const kept = isOtherOpen ? places.last(otherThan(part))?.place : undefined;
    const place = learntPlaces(signs.samples, part).find(
      (each) =>
        each !== kept &&
        !signs.isShareOfTotal(part, places.at(part, each)) &&
        (this.hasFailed || signs.mayBeFor(part, places.at(part, each))) &&
        (signs.isOnlyFor(part) || !places.isTaken(each)),
    );
    if (place === undefined) return;
    if (places.isTaken(place)) places.byPart.delete(otherThan(part));
    places.byPart.set(part, place);
  }

  private async takeVarying(part: Part): Promise<void> {
    const varying = varyingBesideConstant(this.signs, part);
    if (varying && (await this.signs.isSteady(part, varying))) this.places.byPart.set(part, varying.place);
  }

  /** An output that could not be read counts against a program only if others could, and it lacks the right answer. */
  private doubtUnread(): void {
    const { parts, stdout, samples } = this.signs;
    const errorOf = (part: Part): string => resultFor(this.run, part)?.error?.message ?? '';
    for (const [part, right] of this.right) {
      if (!isUnreadError(errorOf(part)) || right.length <= 2 || !mentions(withoutLogs(stdout), right))
        continue;
      if (this.signs.isAlwaysMentioned(part)) throw new Fault(standsElsewhereDoubt(part, undefined));
      this.remarks.doubt = standsElsewhereDoubt(part, undefined);
    }
    const isNeverRead = (part: Part): boolean =>
      errorOf(part).includes(NOTHING_READ) && learntPlaces(samples, part).length === 0;
    if (parts.every(isNeverRead)) this.remarks.doubt = NEVER_READ;
  }

  /** A run that broke off shows little, so the small inputs say where the answer would have stood. */
  private takeUsualPlace(part: Part): void {
    const { samples } = this.signs;
    const values = samples.map(({ clues }) => clues.get(part)?.all ?? []);
    const isOnlyValue =
      this.signs.isOnlyFor(part) && values.every((all) => all.every(({ id }) => id === all[0]!.id));
    const usual =
      resultFor(this.run, part)?.reading ??
      samples.map(({ chosen }) => chosen.get(part)).find((found) => found && found.certainty !== 'guess') ??
      (isOnlyValue ? values.flat()[0] : undefined);
    if (usual && !this.places.isTaken(usual.place)) this.places.byPart.set(part, usual.place);
  }

  /** A program that prints one value on small inputs, and never a right one, is wrong whichever part it means. */
  private takeLonePlace(): void {
    const { samples, parts } = this.signs;
    const place = lonePlace(samples, parts[0]!);
    if (place === undefined) return;
    this.places.byPart.set(parts[0]!, place);
    this.remarks.isForEitherPart = parts.length > 1;
    if (parts.length > 1) this.remarks.notes.push(loneValueNote(parts[0]!));
  }

  private requireNotElsewhere(part: Part): void {
    const { signs } = this;
    if (signs.isOnlyFor(otherThan(part)) || signs.isPassedInLog(part)) return;
    const read = signs.firstRead(part);
    const isPrintedForOther = !read && this.right.get(part) === this.right.get(otherThan(part));
    // A search that logs each distance passes through every smaller number.
    const isOnlyInLog =
      !read && this.places.byPart.size > 0 && !mentions(withoutLogs(signs.stdout), this.right.get(part)!);
    if (signs.standsElsewhere(part) && signs.isAlwaysMentioned(part) && !isPrintedForOther && !isOnlyInLog)
      throw new Fault(standsElsewhereDoubt(part, read?.line));
  }

  /** A value that is never right can still be seen to be meant as the answer. */
  private async takeAttempt(part: Part): Promise<void> {
    const { places, signs } = this;
    const take = ({ place }: Found): void => void places.byPart.set(part, place);
    const counterpart = signs.isRight(otherThan(part)) ? places.counterpart(part) : undefined;
    const first = counterpart ?? signs.firstRead(part);
    const read = first && places.isAmongOthers(part, first) ? undefined : first;
    const isClear =
      read &&
      !signs.isForOnePart &&
      !signs.isStray(part, read) &&
      (read.certainty === 'plain' || signs.isOnlyValue(part, read));
    if (read && (isClear || places.isNamed(part)))
      return take(counterpart ?? signs.nearerOnLine(part, read) ?? read);

    const beside = signs.isForOnePart ? undefined : places.beside(part);
    if (beside && places.isTwin(part, beside)) return take(beside);

    const last = signs.isMeant(part) ? places.last(part) : undefined;
    // With no answer so far, the program is wrong whichever value it means, so more values may be looked at.
    const singles = places.singles(part).slice(0, places.byPart.size === 0 ? MOST_SINGLES : 1);
    const next = part === 2 && beside && beside.alike! <= MOST_SINGLES ? beside : undefined;
    const close = places.free(part).find((found) => signs.isAlmostRight(part, found));
    for (const found of new Set([last, read, next, ...singles, close])) {
      if (
        !signs.mayBeFor(part, found) ||
        signs.isPointAbove(part, found) ||
        !(signs.isNear(part, found) || (await signs.isKnownMistake(part, found)))
      )
        continue;
      if (found !== read && found !== last && places.byPart.size > 0)
        this.remarks.notes.push(takenNote(part, found.line));
      return take(found);
    }
    if (last && !isInLongLog(last)) take(last);
  }

  /** With no right answer anywhere in its output, a program is wrong whichever value it means, and the last is likeliest. */
  private takeLastValue(): void {
    const { places, parts } = this.signs;
    const last = places.last(parts[0]!);
    const isAlone = last?.line.replace(/^\W*[12]\W*[:)]/, '').match(/\d+/g)?.length === 1;
    if (!last || !isAlone || !isAlwaysFilled(this.signs.samples, parts[0]!, last.place)) return;
    const lone = new Map<Part, Found>([[1, { ...last, certainty: 'guess' }]]);
    const [part] = parts.length > 1 ? withLoneValuePlaced(lone, this.right, undefined).keys() : parts;
    if (places.at(part!, last.place)) places.byPart.set(part!, last.place);
  }

  /** The command must not succeed if the program has probably given a wrong answer. */
  private async leaveUnread(part: Part): Promise<void> {
    const { places, right, signs } = this;
    const other = otherThan(part);
    const isOtherRight = signs.isRight(other);
    if (
      isOtherRight &&
      (signs.isOnlyFor(part) || signs.isNamedTwice(part)) &&
      right.get(part) !== right.get(other)
    )
      return this.weighOtherPartsAnswer(part);

    if (isOtherRight && (await this.takePartner(part))) return;

    const read = signs.firstRead(part);
    const last = places.lastSingle(part);
    // Part 2 is often added to the end of part 1's file.
    const mayBeMeant = !signs.isMeant(other) || (part === 2 && last && places.followsPart1(last));
    const found = read ?? (mayBeMeant ? last : undefined);
    if (!signs.mayBeFor(part, found)) return;
    if (places.byPart.size === 0) return this.takeInDoubt(part, found, false);
    if (!isOtherRight || isListed(signs.stdout, found.line) || places.isAmongOthers(part, found)) return;
    // Whoever has part 2 right has hardly left part 1 far off. A line in other words above it is a debug line.
    const isDebug =
      (part === 1 && found.alike !== 2 && signs.isStray(part, found)) || signs.isPointAbove(part, found);
    if (!isDebug && signs.isExpected(part, found) && (await signs.isSteady(part, found)))
      return this.takeInDoubt(part, found, true);
    this.remarks.notes.push(notTakenNote(part, found.line));
  }

  /** People write part 2 over part 1, and keep the file's name. A part 2 that gives part 1's answer may be a mistake. */
  private weighOtherPartsAnswer(part: Part): void {
    const { places } = this;
    const { place } = places.of(otherThan(part))!;
    const isOverwritten = part === 1 && !this.signs.isNamedTwice(part);
    if (isOverwritten || !places.at(part, place)) return void this.remarks.notes.push(otherPartNote(part));
    places.giveOnly(part, place);
    this.remarks.doubt = otherPartDoubt(part);
  }

  /** Takes the value that forms a pair with the other part's right answer, and says whether there is one. */
  private async takePartner(part: Part): Promise<boolean> {
    const { places, signs } = this;
    const partner = signs.isForOnePart ? undefined : places.onSameLine(part);
    if (!partner || !isPair(partner) || !(await signs.isSteady(part, partner))) return false;
    places.byPart.set(part, partner.place);
    if (!(await signs.isKnownMistake(part, partner)))
      this.remarks.doubt = neverRightDoubt(part, partner.line, true);
    return true;
  }

  /** Of the values that could be meant, it takes the one that has been nearest to the right answers. */
  private takeInDoubt(part: Part, found: Found, isOtherRight: boolean): void {
    const { signs } = this;
    const rivals = this.places.free(part).filter(({ alike = 1 }) => alike <= MOST_SINGLES);
    const varying = [found, ...rivals.slice(0, MOST_SINGLES)].filter(
      (each) => !isConstant(signs.samples, part, each),
    );
    const distance = (each: Found): number => distanceOf(each, part, this.right.get(part)!, signs.samples);
    const { place, line } = varying.sort((a, b) => distance(a) - distance(b))[0] ?? found;
    this.places.byPart.set(part, place);
    this.remarks.doubt = neverRightDoubt(part, line, isOtherRight);
  }

  get hasSamples(): boolean {
    return this.signs.samples.length > 0;
  }

  private get open(): Part[] {
    // With no whole output to go by, a debug line of part 2's file could pass for part 1 on a small input.
    const isLeftOut = (part: Part): boolean =>
      part === 1 && this.hasFailed && this.signs.isOnlyFor(2) && answerOf(this.run, 1) === undefined;
    return this.signs.parts.filter((part) => !this.places.byPart.has(part) && !isLeftOut(part));
  }
}
