// Once each part has its value, the reading as a whole may still be unlikely: one answer was read twice, or for the
// other part, or from a debug line or a note.
import type { Part } from '@adventkit/core/host';
import { isUnderName, rowOf, type Found } from '../../solving/program/output.js';
import {
  loneValueNote,
  neverRightDoubt,
  notTakenNote,
  repeatDoubt,
  rightAboveDoubt,
  type Remarks,
} from './doubts.js';
import { echoIn, isVariation, partOfLoneValue } from './lone-value.js';
import { isInLog, otherThan } from './places.js';
import { learntPlaces, valueAt } from './samples.js';
import { STRAY, type Signs } from './signs.js';

/** Four words or more, and one number. */
const SENTENCE = /^(?=\D*\d+\D*$)(?:.*?\b[a-z]+\b){4}/i;

export class Corrections {
  /** @param doneElsewhere The part that a file beside the program is named after. */
  constructor(
    private readonly signs: Signs,
    private readonly remarks: Remarks,
    private readonly doneElsewhere: Part | undefined,
  ) {}

  async apply(): Promise<void> {
    for (const part of this.signs.parts) await this.replaceNotedAnswer(part);
    this.dropEcho();
    await this.placeLoneValue();
    this.moveMislabelled();
    await this.weighLaterValue();
  }

  /** People print the answer that they know to be right beside the one that they work out. */
  private async replaceNotedAnswer(part: Part): Promise<void> {
    const { signs } = this;
    const { places, right } = signs;
    const taken = places.of(part);
    if (!taken || taken.answer !== right.get(part) || !signs.isInSource(part)) return;
    const beside = places
      .free(part)
      .filter((found) => rowOf(found) === rowOf(taken) && found.id !== taken.id);
    if (beside.length === 0) return;
    await signs.takeSamples();
    const others = signs.samples.filter((each) => each.right.get(part) !== taken.answer);
    const isFixed = ({ place, answer }: Found): boolean =>
      others.every((each) => valueAt(each, place) === answer);
    const worked = beside.find((found) => !isFixed(found));
    if (!worked || !isFixed(taken) || !(await signs.isSteady(part, worked))) return;
    places.byPart.set(part, worked.place);
    if (worked.answer !== taken.answer && !learntPlaces(signs.samples, part).includes(worked.place))
      this.remarks.doubt = neverRightDoubt(part, worked.line, false);
  }

  private dropEcho(): void {
    const { places, right } = this.signs;
    const echo = right.get(1) === right.get(2) ? undefined : echoIn(places, this.signs.samples, right);
    if (!echo) return;
    const rightPart = this.signs.parts.find((part) => right.get(part) === echo.later.answer);
    if (rightPart === 1 && this.signs.parts.length > 1 && !this.signs.isMeant(1) && isVariation(echo)) {
      places.byPart.set(1, echo.earlier.place).set(2, echo.later.place);
      this.remarks.doubt = repeatDoubt(echo.later.line);
      return;
    }
    places.giveOnly(rightPart ?? this.signs.parts[0]!, echo.later.place);
    this.remarks.doubt = undefined;
    this.remarks.notes =
      rightPart && !isInLog(echo.earlier) ? [notTakenNote(otherThan(rightPart), echo.earlier.line)] : [];
  }

  private async placeLoneValue(): Promise<void> {
    const { signs } = this;
    const { places, samples, right } = signs;
    const [part, second] = places.byPart.keys();
    if (!part || second || signs.parts.length < 2 || signs.isMeant(2) || places.isNamed(part)) return;
    const found = places.of(part);
    if (!found || found.answer === right.get(part) || !places.at(otherThan(part), found.place)) return;
    const { meant, isSure } = await partOfLoneValue(found, {
      samples,
      right,
      isKnownMistake: (each) => signs.isKnownMistake(each, found),
      isInFileOfPart1: signs.isMeant(1),
      doneElsewhere: this.doneElsewhere,
    });
    places.giveOnly(meant, found.place);
    this.remarks.isForEitherPart = !isSure;
    if (this.remarks.doubt) this.remarks.doubt = neverRightDoubt(meant, found.line, false);
    if (!signs.isMeant(meant)) this.remarks.notes.push(loneValueNote(meant));
  }

  /** The file of part 2 is often a copy of that of part 1, and may still call its one answer so. */
  private moveMislabelled(): void {
    const { signs } = this;
    const { places } = signs;
    const found = places.of(1);
    if (!found || places.byPart.has(2) || !signs.isMeant(2) || signs.isMeant(1)) return;
    if (found.answer === signs.right.get(1) || !isUnderName(found) || !places.at(2, found.place)) return;
    places.giveOnly(2, found.place);
    this.remarks.isForEitherPart = true;
    this.remarks.notes = [loneValueNote(2)];
  }

  /** A debug line may have the right answer, while the line that is meant as the answer comes later. */
  private async weighLaterValue(): Promise<void> {
    const { signs } = this;
    const { places } = signs;
    const part = places.byPart.has(2) ? 2 : 1;
    const [taken, last] = [places.of(part), places.last(part)];
    const later = last && signs.isAlmostRight(part, last) ? last : places.lastSingle(part);
    if (!taken || !later || places.isNamed(part) || this.remarks.notes.length > 0 || signs.parts.length < 2)
      return;
    if (
      taken.answer !== signs.right.get(part) ||
      later.answer === taken.answer ||
      rowOf(later) <= rowOf(taken)
    )
      return;
    const isConclusion = part === 2 && SENTENCE.test(later.line) && signs.isNear(part, later, STRAY);
    // The same value may be printed once more, cut off to a whole number.
    const isRepeat = signs.isAlmostRight(part, later) && (part === 2 || signs.isOnlyFor(1));
    if (!(isConclusion || isRepeat) || !(await signs.isSteady(part, later)))
      return void this.remarks.notes.push(notTakenNote(part, later.line));
    places.byPart.set(part, later.place);
    this.remarks.doubt = rightAboveDoubt(part, later.line);
  }
}
