// What must hold of a program before anything that it prints can count against it.
import { Fault } from '@adventkit/core/host';
import { displayPath } from '../../base/display-path.js';
import type { Control } from '../../services/control.js';
import { hasFailedToOpen, repeatedPromptIn } from '../../solving/program/failure-kind.js';
import { EMPTY_INPUT, NONSENSE } from '../../solving/program/probe.js';
import { UNREAD_PICTURE } from '../../solving/program/outcomes.js';
import { Program } from '../../solving/program/program.js';
import { startsDiffer } from '../../solving/program/run-difference.js';
import { hasTimeout } from '../../solving/result.js';
import type { NamedSource } from '../../solving/runnable.js';
import { assertionText } from './assertions.js';
import type { Comparison } from './comparison.js';
import {
  agreedParts,
  differenceIn,
  differencesOf,
  disagreementsOf,
  isFailure,
  isSame,
  type Pair,
} from './differences.js';
import {
  ALWAYS_FAILS,
  HAS_STUB,
  LACKS_ARGUMENT,
  notTakenNote,
  pictureDoubt,
  pictureNote,
  promptDoubt,
  STOPS_AT_STUB,
  stubNote,
  unsteadyDoubt,
} from './doubts.js';
import { endingNote, requireEndingEnds, settleEnding } from './endings.js';
import { roundingDoubt, withFractionsRead } from './fractions.js';
import { otherThan } from './places.js';
import { settleReading, type Settled } from './reading.js';
import { answeredParts, answerOf, briefly, reread, resultFor, runOn, smallInput, type Run } from './run.js';
import {
  isAlwaysTheSame,
  loggedAbovePicture,
  mayLackArgument,
  remarksOnConstant,
  stopsAtStub,
  stubOf,
} from './stubs.js';

export interface VettingOptions extends Control {
  /** It will be given other inputs even if it is right on this one. */
  readonly hunt?: boolean;
  readonly shrink?: boolean;
}

/** The comparison, with each program's output read as well as it can be. It fails if a program cannot be judged. */
export async function vetted(comparison: Comparison, options: VettingOptions): Promise<Comparison> {
  const notes = [...comparison.notes];
  const runs: Run[] = [];
  let isForEitherPart = false;
  let doubt: string | undefined;
  for (const run of comparison.runs) {
    const isSuspect = run.day instanceof Program && run !== comparison.reference;
    const settled: Settled = isSuspect ? await vet(run, run.day, comparison, options) : { run, notes: [] };
    runs.push(settled.run);
    notes.push(...settled.notes);
    isForEitherPart ||= !!settled.isForEitherPart;
    doubt ??= settled.doubt;
  }
  const wrongPart = disagreementsOf(runs, comparison.reference)[0]?.difference.part;
  if (wrongPart) doubt = comparison.doubtsIfWrong?.get(wrongPart) ?? doubt;
  // With no search to follow, the doubt is all that there is to say.
  if (doubt && !willSearch(options)) throw new Fault(doubt);
  return { ...comparison, runs, notes, isForEitherPart, doubt };
}

async function vet(
  given: Run,
  program: Program,
  comparison: Comparison,
  options: VettingOptions,
): Promise<Settled> {
  const { input, reference } = comparison;
  program.stopsAtStub = await stopsAtStub(given, program, comparison, options);
  const whole = program.stopsAtStub ? await reread(given, program, input, options) : given;
  const first = await withFractionsRead(whole, program, comparison, options);
  const notes = program.lastOutputOn(input).hasStub ? [program.stopsAtStub ? STOPS_AT_STUB : HAS_STUB] : [];
  let doubt: string | undefined;
  let blame: string | undefined;
  const parts = answeredParts(reference);
  let run = first;
  const differences = (): ReturnType<typeof differencesOf> => differencesOf({ reference, suspect: run });
  const isSlow = hasTimeout(run.results);

  const logged = loggedAbovePicture({ reference, suspect: run });
  if (logged !== undefined) {
    program.stubs.add(1);
    notes.push(notTakenNote(1, logged));
    run = await reread(first, program, input, options);
  }

  // The letters may be right, and only drawn in a way of their own.
  const [difference] = differences();
  const { message = '' } = (difference && resultFor(run, difference.part)?.error) ?? {};
  const drawn = message.includes(UNREAD_PICTURE) ? difference!.part : undefined;
  if (drawn && !(program.isNamedAfter(otherThan(drawn)) && answerOf(run, otherThan(drawn)))) {
    if (!willSearch(options)) throw new Fault(`part ${drawn} was not judged, since ${message}`);
    return { run, notes, doubt: pictureDoubt(drawn) };
  }

  const stub = drawn ?? (await stubOf(run, comparison, options));
  if (stub) {
    program.stubs.add(stub);
    notes.push(drawn ? pictureNote(drawn) : stubNote(stub));
    run = await reread(first, program, input, options);
  }

  if (differences().length > 0 && !isSlow) {
    const own = program.lineEnds;
    blame = await settleEnding(run, program, comparison, options);
    const hasOtherEnding = program.lineEnds !== own;
    if (hasOtherEnding) notes.push(endingNote(program.lineEnds));
    // This also spares the search a first run that had to compile it.
    run = await runOn(first, input, parts, options);
    doubt = hasOtherEnding ? undefined : unsteadyDoubt(first, run);
    // The second run may have been right by chance.
    if (doubt) return { run: first, notes, doubt };
  }
  if (differences().some(isFailure)) {
    if (isSlow) await requireEndingEnds(run, program, comparison, options);
    // A wrong answer to part 1 is worth a search however part 2 fails, unless it is one digit, as a stub's is.
    if (isFailure(differences()[0]!) || answerOf(run, 1)?.length === 1)
      doubt = await doubtOfFailure({ reference, suspect: run }, program, comparison, options);
    else await requireReading(run, options);
  } else if (differences().length > 0 || input.isGenerated || options.hunt)
    await requireReading(run, options);
  const settled = await settleReading(run, program, comparison, options);
  notes.push(...settled.notes);
  await requireLiteralUsed({ reference, suspect: settled.run }, program, comparison, options);
  const constant = await remarksOnConstant(settled.run, comparison, willSearch(options), options);
  notes.push(...constant.notes);
  doubt = constant.doubt ?? doubt;
  if (willSearch(options) && !doubt && (await mayLackArgument(settled.run, program, comparison, options)))
    doubt = LACKS_ARGUMENT;
  if (blame && differencesOf({ reference, suspect: settled.run }).length === 0) throw new Fault(blame);
  const ofReading = settled.doubt ?? roundingDoubt(settled.run, reference);
  return { ...settled, notes, doubt: blame ?? ofReading ?? (willSearch(options) ? doubt : undefined) };
}

/** Whether a disagreement will be followed by a search for a witness. */
export function willSearch({ shrink, hunt }: Pick<VettingOptions, 'shrink' | 'hunt'>): boolean {
  return !!(shrink || hunt);
}

/** A program that opens a file of its own gives the same answers whatever it is handed, and would seem wrong on all. */
async function requireReading(run: Run, control: Control): Promise<void> {
  const parts = answeredParts(run);
  // On any input, a wrong program may give 0 or -1.
  if (parts.every((part) => answerOf(run, part)!.replace('-', '').length < 2)) return;
  for (const input of [EMPTY_INPUT, NONSENSE]) {
    const other = await briefly(run, input, parts, control);
    if (parts.some((part) => answerOf(other, part) !== answerOf(run, part))) return;
  }
  throw new Fault(
    'your program gives the same answers for an empty input, so it does not read the one that it is given. Put {} where the command takes a path, or name the file that it opens with --reads',
  );
}

/** One part may have its own copy of an input that is written into the source, and would seem wrong on any other. */
async function requireLiteralUsed(
  whole: Pair,
  program: Program,
  comparison: Comparison,
  options: VettingOptions,
): Promise<void> {
  const { literal } = program.plugin.program;
  if (!literal) return;
  for (const part of answeredParts(whole.suspect)) {
    const isSearched = options.hunt || differenceIn(whole, part);
    if (!isSearched || answerOf(whole.suspect, part)!.length < 2) continue;
    if (await isAlwaysTheSame(whole.suspect, part, comparison, options))
      throw new Fault(
        `part ${part} gives the same answer whatever stands at ${displayPath(literal.file)}:${literal.line}, so it may have the input in another form too. Make your program read a file, and compare again`,
      );
  }
}

/**
 * A program that fails in one way on every puzzle has no input to blame, and may only need another command. If it fails
 * so on what is no puzzle too, and prints the same before that, its error is all that there is to show, unless it is a
 * source that was seen to open its input. A witness then brings its variables, or the line that fails a check.
 */
async function doubtOfFailure(
  whole: Pair,
  program: Program,
  { input, valid }: Comparison,
  control: VettingOptions,
): Promise<string | undefined> {
  const { reference, suspect } = whole;
  const failure = differencesOf(whole).find(isFailure)!;
  const { message } = resultFor(suspect, failure.part)!.error!;
  const assertion = assertionText([suspect]);
  if (assertion) throw new Fault(`${assertion} On ${input.name}, ${message}`);
  // No input is to blame for a file that is not there, such as an example that git ignores.
  if (hasFailedToOpen(message))
    throw new Fault(
      `your program was not judged, since it misses a file besides its input. Put that file in its place, and compare again. On ${input.name}, ${message}`,
    );
  const prompt = failure.kind === 'timeout' ? repeatedPromptIn(message) : undefined;
  if (prompt !== undefined) throw new Fault(promptDoubt(prompt));
  // With a part that is right, it does run, and one part never ends or always fails.
  if (agreedParts(whole).length > 0) return undefined;
  // The search gives a slow program more time than is given here.
  if (failure.kind === 'timeout' && willSearch(control)) return undefined;

  const failsAlike = async (other: NamedSource): Promise<boolean> => {
    const run = await briefly(suspect, other, answeredParts(reference), control);
    return differencesOf({ reference, suspect: run }).some((difference) => isSame(difference, failure));
  };
  const small = await valid.fewSmall(failure.part, control);
  for (const text of small) if (!(await failsAlike(smallInput(text)))) return undefined;
  const doesAlike = async (other: NamedSource): Promise<boolean> =>
    (await failsAlike(other)) &&
    (failure.kind === 'timeout' || !startsDiffer(program.lastOutputOn(input), program.lastOutputOn(other)));
  const { file, named } = program.plugin.program;
  const hasReadInput = file !== undefined && named !== undefined && failure.kind === 'error';
  if (!hasReadInput && (await doesAlike(EMPTY_INPUT)) && (await doesAlike(NONSENSE)))
    throw new Fault(`on ${input.name}, and on the smallest inputs too, ${message}`);
  return failure.kind === 'error' && small.length > 0 ? ALWAYS_FAILS : undefined;
}
