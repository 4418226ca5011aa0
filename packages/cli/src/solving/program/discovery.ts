import { inject, injectable } from '@adventkit/core';
import type { Way } from '../../services/programs/programs-file.js';
import { argumentReaderOf, hasDayFlag, numbersTaken, partArguments, partSettings } from './arguments.js';
import { missesFile } from './failure-kind.js';
import { hasTimedOut, isSlow, isUnreadError, PRINTED_NOTHING } from './outcomes.js';
import { answersIn, messageOf, Probe, type Search, type Tried } from './probe.js';
import { Programs } from './programs.js';
import { inPython2, isPython3, remedied, unoptimised } from './remedies.js';
import { replying, replyingByPart } from './replies.js';
import { waysOf, type Hints } from './usual-ways.js';
import { fractionsIn, withoutAsides } from './values.js';
import {
  adjusted,
  commandsOf,
  guessedWays,
  missingFileIn,
  openingMissed,
  showingOutputFile,
  THEN_SHOW,
  type Subject,
} from './ways.js';

/** No other folder or input helps a command that is missing, or a source that has no `main`. */
const CANNOT_START =
  /^the (program|build) needs \S+, which was not found|Main method not found|function main is undeclared|`main` function not found|program: Permission denied/;

/** Each way in which a program does not end takes a quarter of a minute to rule out. */
const MOST_TIMEOUTS = 6;

/** Finds out how a program takes its input, by running it in a scratch copy of its repository. */
@injectable()
export class Discovery {
  constructor(@inject(Programs) private readonly programs: Programs) {}

  /** The first way in which its answers depend on the input. With none, it gives the attempt that explains most. */
  async find(subject: Subject, search: Search): Promise<Tried | undefined> {
    const probe = new Probe(this.programs, subject, search);
    for (const { with: command, build, cwd, reads, prints } of search.stored ?? []) {
      const tried = await probe.attempt({ build, with: command, prints, cwd, reads });
      if (isGood(tried)) return tried;
    }
    const asking = replying(subject);
    const replied = asking && (await this.find(asking, { ...search, stored: [] }));
    if (replied?.readsInput) return replied;

    const usual = await usualWay(probe, subject, search);
    const found =
      (await python2Way(usual, probe, subject, search)) ??
      (await outputFileWay(usual, probe, subject)) ??
      usual ??
      (await guessedWay(probe, subject, search));
    const best = (await unoptimisedWay(found, probe, subject, search)) ?? found;
    return best ? withBothParts(best, probe, subject) : mostTelling(probe.attempts, subject);
  }
}

/** The attempt that says most about a program for which no way was found. */
function mostTelling(attempts: readonly Tried[], subject: Subject): Tried | undefined {
  const wasRemedied = attempts.some(({ way, outcomes }) => remedied(way, messageOf(outcomes), subject));
  const worth = ({ readsInput, outcomes }: Tried): number =>
    16 * Number(readsInput) +
    8 * Number(outcomes.some(({ kind }) => kind === 'answered')) +
    4 * Number(!messageOf(outcomes).startsWith('the build')) +
    2 * Number(!missesFile(messageOf(outcomes))) +
    Number(wasRemedied && messageOf(outcomes).includes(PRINTED_NOTHING));
  const unguessed = attempts.filter(
    ({ way }) => subject.program.with !== undefined || numbersIn(way).length === 0,
  );
  // A day of a Rust binary is given its number even in the usual way.
  return (unguessed.length > 0 ? unguessed : [...attempts]).sort((a, b) => worth(b) - worth(a))[0];
}

/** A way that served another day, or else a path, standard input or a fixed name. */
async function usualWay(probe: Probe, subject: Subject, search: Search): Promise<Tried | undefined> {
  const commands = commandsOf(subject);
  // The file into which another day writes would only hold that day's answers.
  const isOwn = (way: Way): boolean =>
    !way.with!.includes(THEN_SHOW) && commands.some((own) => isUseOf(own, way));
  for (const way of (search.known ?? []).filter(isOwn)) {
    const tried = await probe.attempt(way);
    if (isGood(tried)) return tried;
  }

  for (const command of commands) {
    const hints: Hints = {
      missing: [],
      isSilent: true,
      mayOpenFile: command.build !== undefined || subject.code.file.endsWith('.pl'),
    };
    const unbuilt = new Set<string>();
    for (const { way, folder } of waysOf(subject, command, search.ownInput, hints)) {
      if (unbuilt.has(folder)) continue;
      const result = await probe.attempt(way);
      if (isGood(result)) return result;
      const timeouts = probe.attempts.filter(({ outcomes }) => outcomes.some(hasTimedOut));
      if (timeouts.length >= MOST_TIMEOUTS || probe.isOutOfPatience) return undefined;
      const message = messageOf(result.outcomes);
      const remedy = remedied(command, message, subject);
      // One remedy may undo another.
      const isNew =
        remedy && !commands.some((other) => other.build === remedy.build && other.with === remedy.with);
      if (isNew) commands.push(remedy);
      if (remedy || CANNOT_START.test(message)) break;
      // A build may need another folder, or an input to put inside. Otherwise it would only fail again, and slowly.
      if (message.startsWith('the build') && !missesFile(message)) unbuilt.add(folder);
      const path = missingFileIn(message, subject, folder);
      if (path && !way.reads) hints.missing.push([folder, path]);
      hints.isSilent &&= message.includes(PRINTED_NOTHING) || result.outcomes.some(hasTimedOut);
      hints.mayOpenFile ||=
        missesFile(message) ||
        !!result.hasComplained ||
        !/^the program (ended with|printed nothing on|did not end)/.test(message);
    }
  }
  return undefined;
}

/**
 * An optimiser turns a slip such as a missing `return` into a crash or a wrong answer, which an owner who builds with no
 * flags never sees. So the plain build counts if only it gives an answer, or only it is right.
 */
async function unoptimisedWay(
  found: Tried | undefined,
  probe: Probe,
  subject: Subject,
  search: Search,
): Promise<Tried | undefined> {
  const plain = adjusted(subject, unoptimised);
  const hasRun = probe.attempts.some(({ outcomes }) => !messageOf(outcomes).startsWith('the build'));
  if (
    found?.isRight ||
    !probe.shipped ||
    !hasRun ||
    commandsOf(plain)[0]?.build === commandsOf(subject)[0]?.build
  )
    return undefined;
  const tried = await usualWay(probe, plain, search);
  const isBetter = found ? tried?.isRight : answersIn(tried?.outcomes ?? []).length > 0;
  return isBetter ? tried : undefined;
}

/**
 * Much of Python 2 is also valid as Python 3. It counts if Python 3 reads the input and fails, and it is right. A fraction
 * in place of an answer is no such failure: Python 2 would hide that common mistake.
 */
async function python2Way(
  usual: Tried | undefined,
  probe: Probe,
  subject: Subject,
  search: Search,
): Promise<Tried | undefined> {
  const isFailure = (message: string): boolean =>
    message !== '' && !(isUnreadError(message) && fractionsIn(withoutAsides(message)).length > 0);
  const failed = (usual ? [usual] : probe.attempts).find(
    ({ readsInput, outcomes, way }) =>
      readsInput &&
      inPython2(way).with !== way.with &&
      isFailure(messageOf(outcomes)) &&
      !outcomes.some(hasTimedOut),
  );
  if (!failed || subject.program.with !== undefined || isPython3(subject.code)) return undefined;
  const tried = await usualWay(probe, adjusted(subject, inPython2), search);
  // A part that Python 3 answers is given up only for a run in which nothing is wrong.
  return tried && (usual ? tried.isRight : await probe.isEverRight(tried.way)) ? tried : undefined;
}

/**
 * People who come from programming contests write their answers to a file. If the program also prints, that file may be only
 * its log, and counts if it alone has a right answer.
 */
async function outputFileWay(
  usual: Tried | undefined,
  probe: Probe,
  subject: Subject,
): Promise<Tried | undefined> {
  const silent = probe.attempts.filter(({ outcomes }) => messageOf(outcomes).includes(PRINTED_NOTHING));
  const ways = (usual ? [usual] : silent).flatMap(({ way }) => showingOutputFile(subject, way));
  if (ways.length === 0 || (usual && (await probe.isEverRight(usual.way)))) return undefined;
  for (const way of ways) {
    const tried = await probe.attempt(way);
    if (isGood(tried) && (!usual || (await probe.isEverRight(way)))) return tried;
  }
  return undefined;
}

/**
 * A guessed number may mean something else to the program, such as a count of steps. Its answers would then be wrong
 * through no fault of its own, so such a guess counts only if it leads to a right answer, or the source says
 * what the number is.
 */
async function guessedWay(probe: Probe, subject: Subject, search: Search): Promise<Tried | undefined> {
  const [usual] = commandsOf(subject);
  if (!usual || !probe.shipped) return undefined;
  const command = probe.attempts.reduce(
    (last, { way, outcomes }) => (isUseOf(last, way) && remedied(last, messageOf(outcomes), subject)) || last,
    usual,
  );
  // No argument helps a program that cannot start, and a slow one would take too long over them all, unless it is slow for
  // running every day.
  const isHopeless = ({ way, outcomes }: Tried): boolean =>
    (isUseOf(command, way) && /^the (build|program needs)/.test(messageOf(outcomes))) ||
    (outcomes.some(isSlow) && !hasDayFlag(subject.code));
  if (probe.attempts.some(isHopeless)) return undefined;
  const meant = numbersTaken(argumentReaderOf(subject));
  let named: Tried | undefined;
  let byPart: Tried | undefined;
  for (const way of guessedWays(subject, command, search.ownInput)) {
    if (probe.isOutOfPatience) break;
    const first = await probe.attempt(way);
    const opening = openingMissed(subject, way, messageOf(first.outcomes));
    const tried = opening ? await probe.attempt(opening) : first;
    if (!isGood(tried)) continue;
    const guessed = numbersIn(way);
    const fixed = meant.includes('{part}') ? undefined : await withAnyWord(tried, probe, subject);
    if (fixed) return fixed;
    const isNamed = guessed.join() === meant.join();
    // The right answer to part 1 may only show that 1 is also the day's number.
    const isWhole = meant.includes('{part}') || !guessed.includes('{part}') || !messageOf(tried.outcomes);
    if (guessed.length === 0) return byPart ?? tried;
    if (!isWhole || !(await probe.isEverRight(tried.way))) {
      if (isNamed) named ??= tried;
    } else if (guessed.includes('{part}') && subject.puzzle.day <= 2 && !isNamed && !tried.isRight) {
      // What it printed for the other number may be another day's answer, or its usage.
      byPart ??= tried;
    } else if (!byPart || answersIn(tried.outcomes).length === 2) return tried;
  }
  return byPart ?? named;
}

/**
 * A program that gives one right answer whichever part it is told only wanted some word there. On days 1 and 2, that word
 * may be the day's number, which is tried later.
 */
async function withAnyWord(
  { way, outcomes, isRight }: Tried,
  probe: Probe,
  { puzzle }: Subject,
): Promise<Tried | undefined> {
  const [first, second] = answersIn(outcomes);
  if (!way.with!.includes('{part}') || first !== second || isRight || puzzle.day <= 2) return undefined;
  const tried = await probe.attempt({ ...way, with: way.with!.replace('{part}', '1') });
  return tried.isRight ? tried : undefined;
}

/** A program that answers only one part may have an argument or a setting for the part and a default for it, or ask for one reply. */
async function withBothParts(found: Tried, probe: Probe, { code, program }: Subject): Promise<Tried> {
  const { way, outcomes } = found;
  const [only, second] = answersIn(outcomes);
  const isOneOfTwo = only !== undefined && second === undefined && outcomes.length === 2;
  if (!isOneOfTwo || program.with !== undefined || program.partFiles || way.with!.includes('{part}'))
    return found;
  // Go reads no flag that follows another argument.
  const commands = partArguments(code).flatMap((words) => [
    way.with + words,
    way.with!.replace(/ \{\}$/, `${words} {}`),
  ]);
  const set = partSettings(code).map((setting) => setting + way.with);
  for (const command of new Set([replyingByPart(way.with!), ...commands, ...set])) {
    const tried = await probe.attempt({ ...way, with: command });
    const answers = new Set(answersIn(tried.outcomes));
    if (tried.readsInput && answers.size === 2 && answers.has(only)) return tried;
  }
  return found;
}

/** Whether a way runs this command, with whatever arguments. */
function isUseOf(command: Way, way: Way): boolean {
  return way.build === command.build && way.with!.startsWith(command.with!);
}

function numbersIn(way: Way): string[] {
  return way.with!.match(/\{(day|part)\}/g) ?? [];
}

function isGood({ readsInput, hasComplained, outcomes }: Tried): boolean {
  return (
    readsInput &&
    !hasComplained &&
    outcomes.some((outcome) => outcome.kind === 'answered' || hasTimedOut(outcome))
  );
}
