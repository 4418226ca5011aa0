// What is said of a source for which no way to run it was found, and what its owner can do next.
import type { Puzzle } from '@adventkit/core/host';
import { displayPath } from '../../../base/display-path.js';
import { isRunnable } from '../../../services/programs/languages.js';
import { signOfNetwork, type NetworkSign } from '../../../services/programs/network-guard.js';
import { isCrash } from '../../../solving/program/failure-kind.js';
import { FAILED_TEST, hasTimedOut, PRINTED_NOTHING } from '../../../solving/program/outcomes.js';
import { messageOf, type Tried } from '../../../solving/program/probe.js';
import type { Subject } from '../../../solving/program/ways.js';
import { whyNotRun } from '../../../views/ways.js';
import { hasCaller } from './callers.js';

/** The file that imports the day. It was either tried, or held back by a sign of the network. */
interface Runner {
  readonly file: string;
  readonly tried?: Tried;
  readonly sign?: NetworkSign;
}

const OWN_COMMAND =
  '\nIf it needs other arguments or compiler flags, give its command with --with and --build. There, {} is the path of the input';

/** @param unbuilt Why a day with no `main` could not be built with a caller. */
export function notRunText(
  subject: Subject,
  tried: Tried | undefined,
  runner: Runner | undefined,
  unbuilt?: string,
): string {
  const { program, code, puzzle } = subject;
  const name = displayPath(program.file!);
  const reason = whyNotRun(tried);
  if (!tried || tried.outcomes.some(({ kind }) => kind === 'answered')) return `${name} ${reason}`;
  // A check that the day itself fails says more than any error of its runner.
  if (FAILED_TEST.test(reason)) return `${name} ${reason}${failedCheckAdvice(puzzle)}`;
  const isRunnerSilent =
    whyNotRun(runner?.tried).includes(PRINTED_NOTHING) && isCrash(messageOf(tried.outcomes));
  if (runner?.tried && !isRunnerSilent)
    return `${name} gives no answer by itself. ${displayPath(runner.file)} imports it, but ${whyNotRun(runner.tried)}${OWN_COMMAND}`;
  const lacksMain = !isRunnable(code) && (program.with ?? program.build) === undefined;
  if (runner?.sign)
    return `${name} ${lacksMain ? 'has no `main`.' : reason}${unsafeRunnerAdvice(runner.file, runner.sign)}`;
  if (unbuilt !== undefined)
    return `${name} has no \`main\`, and its functions could not be called, since ${unbuilt}${OWN_COMMAND}`;
  if (lacksMain && hasCaller(code))
    return `${name} has no \`main\`. ${callAdvice(subject, 'As for its functions')}`;
  if (lacksMain)
    return `${name} has no \`main\`, and no file that calls it was found. Name the file that you run, or write a small one that calls this and prints the answers`;
  if (tried.outcomes.some(hasTimedOut))
    return `${name} was not seen to read its input, since it runs on for several seconds whatever it is given. If it opens a file, give the name with --reads. If the input is written into it, make it read a file`;
  return `${name} ${reason}${moduleAdvice(subject, reason) ?? OWN_COMMAND}`;
}

function networkText({ file, word }: NetworkSign): string {
  return `it may use the network (${displayPath(file)} has the word "${word}")`;
}

function unsafeRunnerAdvice(runner: string, sign: NetworkSign): string {
  return `\n${displayPath(runner)} imports it, and was not run, since ${networkText(sign)}. If that is the file which you run, name it here instead`;
}

function moduleAdvice(subject: Subject, reason: string): string | undefined {
  const { code, program } = subject;
  if (program.with !== undefined || !hasCaller(code) || !reason.includes(PRINTED_NOTHING)) return undefined;
  return `\n${callAdvice(subject, 'If it only defines functions or a class')}`;
}

function callAdvice({ code, program }: Subject, opening: string): string {
  const sign = signOfNetwork(program, code.file);
  const why = sign
    ? `they were not called, since ${networkText(sign)}`
    : 'none of them gave an answer when it was handed the input';
  return `${opening}, ${why}. Write a small file that calls them and prints the answers, and name that file instead`;
}

function failedCheckAdvice({ year, day }: Puzzle): string {
  return `\nIt fails a check of its own before it reads your input. If that is a test on an example, save the example as a file, and \`aoc explain ${year} ${day} --input FILE\` shows the right steps for it. Or take the check out, and compare again`;
}
