import { inject, injectable } from '@adventkit/core';
import { isRunnable, languageOf, usualCommands } from '../../services/programs/languages.js';
import type { Way } from '../../services/programs/programs-file.js';
import { missesFile } from './failure-kind.js';
import { guessedWay, guessesNumbers, numbersWay, withBothParts } from './guesses.js';
import { missingFileIn } from './missing-file.js';
import { hasTimedOut, isUnreadError, PRINTED_NOTHING } from './outcomes.js';
import { answersIn, isGood, messageOf, Probe, type Search, type Tried } from './probe.js';
import { Programs } from './programs.js';
import { inPython2, isPython3, remedied, unoptimised } from './remedies.js';
import { replying } from './replies.js';
import { waysOf, type Hints } from './usual-ways.js';
import { fractionsIn, withoutAsides } from './values.js';
import { adjusted, commandsOf, isUseOf, showingOutputFile, THEN_SHOW, type Subject } from './ways.js';

/** No other folder or input helps a command that is missing, or a source that has no `main`. */
const LACKS_TOOL = /^the (program|build) needs \S+, which was not found|program: Permission denied/;
const LACKS_MAIN =
  /Main method not found|function main is undeclared|`main` function not found|CS5001|is not defined in module|no main manifest|reference to .main'/;

/** Node hands the error for a missing file to a callback, which often ignores it. */
const TAKES_ERROR = /\breadFile\(/;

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
    const loaded = probe.attempts.find(({ outcomes }) => hasOnlyLoaded(subject, messageOf(outcomes)));
    if (loaded) return loaded;
    const found =
      (await python2Way(usual, probe, subject, search)) ??
      (await outputFileWay(usual, probe, subject)) ??
      usual ??
      (await guessedWay(probe, subject, search)) ??
      (await numbersWay(probe, subject, search));
    const best = (await unoptimisedWay(found, probe, subject, search)) ?? found;
    return best ? withBothParts(best, probe, subject) : mostTelling(probe.attempts, subject);
  }
}

/** A script with no statement to run has printed nothing, so no other way would make it speak. */
function hasOnlyLoaded({ program, code }: Subject, message: string): boolean {
  if (program.with !== undefined || !message.includes(PRINTED_NOTHING) || isRunnable(code)) return false;
  return usualCommands(code).every(({ build }) => build === undefined);
}

/** The attempt that says most about a program for which no way was found. */
function mostTelling(attempts: readonly Tried[], subject: Subject): Tried | undefined {
  const wasRemedied = attempts.some(({ way, outcomes }) => remedied(way, messageOf(outcomes), subject));
  const isOnlyModule = (message: string): boolean =>
    message.includes(PRINTED_NOTHING) || LACKS_MAIN.test(message);
  const worth = ({ readsInput, outcomes }: Tried): number =>
    16 * Number(readsInput) +
    8 * Number(outcomes.some(({ kind }) => kind === 'answered')) +
    4 * Number(!messageOf(outcomes).startsWith('the build')) +
    2 * Number(!missesFile(messageOf(outcomes))) +
    Number(wasRemedied && isOnlyModule(messageOf(outcomes)));
  const unguessed = attempts.filter(({ way }) => subject.program.with !== undefined || !guessesNumbers(way));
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
      mayOpenFile:
        command.build !== undefined ||
        !!languageOf(subject.code.file)?.ignoresMissingFiles ||
        TAKES_ERROR.test(subject.code.text),
    };
    const unbuilt = new Set<string>();
    for (const { way, folder } of waysOf(subject, command, search.ownInput, hints)) {
      if (unbuilt.has(folder)) continue;
      const result = await probe.attempt(way);
      if (isGood(result)) return result;
      const timeouts = probe.attempts.filter(({ outcomes }) => outcomes.some(hasTimedOut));
      if (timeouts.length >= MOST_TIMEOUTS || probe.isOutOfPatience) return undefined;
      const message = messageOf(result.outcomes);
      if (hasOnlyLoaded(subject, message)) return undefined;
      const remedy = remedied(command, message, subject);
      // One remedy may undo another.
      const isNew =
        remedy && !commands.some((other) => other.build === remedy.build && other.with === remedy.with);
      if (isNew) commands.push(remedy);
      if (remedy || LACKS_TOOL.test(message) || LACKS_MAIN.test(message)) break;
      // A build may need another folder, or an input to put inside. Otherwise it would only fail again, and slowly.
      if (message.startsWith('the build') && !missesFile(message)) {
        if (!isRunnable(subject.code)) break;
        unbuilt.add(folder);
      }
      const path = missingFileIn(message, subject.program.root, folder);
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
