import { inject, injectable } from '@adventkit/core';
import { Fault, type Puzzle } from '@adventkit/core/host';
import { displayPath } from '../../../base/display-path.js';
import { codeOf, isRunnable } from '../../../services/programs/languages.js';
import type { Program } from '../../../services/programs/program-days.js';
import { signOfNetwork, type NetworkSign } from '../../../services/programs/network-guard.js';
import { runnerOf } from '../../../services/programs/runner.js';
import { Discovery } from '../../../solving/program/discovery.js';
import { FAILED_TEST, hasTimedOut, PRINTED_NOTHING } from '../../../solving/program/outcomes.js';
import { answersIn, messageOf, Probe, type Search, type Tried } from '../../../solving/program/probe.js';
import { Programs } from '../../../solving/program/programs.js';
import { withoutAsserts } from '../../../solving/program/remedies.js';
import { adjusted, type Subject } from '../../../solving/program/ways.js';
import { whyNotRun } from '../../../views/ways.js';
import { isBoundByAssert } from '../assertions.js';
import type { Calls } from './calls.js';
import { callersOf } from './functions.js';
import { withLiteral } from './literal-way.js';
import { moduleWay, type CallSearch } from './module-way.js';

/** A program with the way in which it runs, and the calls that this makes if it is only a module. */
export interface Running {
  readonly program: Program;
  readonly called?: Calls;
}

const OWN_COMMAND =
  '\nIf it needs other arguments or compiler flags, give its command with --with and --build. There, {} is the path of the input';

/** Finds out how a source file is run: by itself, through the file that imports it, or by calling its functions. */
@injectable()
export class WayFinder {
  constructor(
    @inject(Programs) private readonly programs: Programs,
    @inject(Discovery) private readonly discovery: Discovery,
  ) {}

  async find(subject: Subject, search: CallSearch): Promise<Running> {
    const { program } = subject;
    const tried = await this.wayOf(subject, search);
    if (tried?.readsInput) return { program: { ...program, ...tried.way } };

    const pasted = tried && (await withLiteral(subject, tried, this.programs, search));
    if (pasted) return { program: pasted };

    const hasFailed = tried?.outcomes.every(({ kind }) => kind !== 'answered');
    // A day that is built with its runner prints the runner's usage, which may have a number in it.
    const runner = hasFailed || tried?.way.build !== undefined ? runnerOf(program) : undefined;
    const sign = runner === undefined ? undefined : signOfNetwork(program, runner);
    const through = { ...program, file: runner };
    const second =
      runner && !sign && program.with === undefined
        ? await this.wayOf({ ...subject, code: codeOf(program.root, runner), program: through }, search)
        : undefined;
    const byRunner = second?.readsInput ? { program: { ...through, ...second.way } } : undefined;
    if (byRunner && second!.outcomes.some((each) => each.kind === 'answered' || hasTimedOut(each)))
      return byRunner;
    // A runner that only fails may want a command that was not guessed.
    const found = (tried && (await this.byCalls(subject, tried, search))) ?? byRunner;
    if (found) return found;

    const name = displayPath(program.file!);
    // A check that the day itself fails says more than any error of its runner.
    if (second && hasFailed && !FAILED_TEST.test(whyNotRun(tried)))
      throw new Fault(
        `${name} gives no answer by itself. ${displayPath(runner!)} imports it, but ${whyNotRun(second)}${OWN_COMMAND}`,
      );
    if (hasFailed && !sign && !isRunnable(subject.code) && (program.with ?? program.build) === undefined)
      throw new Fault(
        `${name} has no \`main\`, and no file that calls it was found. Name the file that you run, or write a small one that calls this and prints the answers`,
      );
    const reason = whyNotRun(tried);
    const nextStep = sign
      ? unsafeRunnerAdvice(runner!, sign)
      : (moduleAdvice(subject, reason) ?? OWN_COMMAND);
    const advice = FAILED_TEST.test(reason) ? failedCheckAdvice(subject.puzzle) : nextStep;
    throw new Fault(`${name} ${reason}${hasFailed ? advice : ''}`);
  }

  /** An `assert` may do work that the program needs, so one is skipped only if the answers stay as they were. */
  private async wayOf(subject: Subject, search: Search): Promise<Tried | undefined> {
    const tried = await this.discovery.find(subject, search);
    if (!tried?.way.with!.startsWith('python') || !isBoundByAssert(tried, subject.code.text)) return tried;
    const freed = await this.discovery.find(adjusted(subject, withoutAsserts), {
      ...search,
      known: [withoutAsserts(tried.way)],
    });
    const answers = answersIn(freed?.outcomes ?? []);
    const isAlike = answersIn(tried.outcomes).every((answer) => answers.includes(answer));
    return freed?.readsInput && answers.length > 0 && isAlike ? freed : tried;
  }

  /** A program that crashes is not passed for having right functions, so this is only for one that runs to its end. */
  private async byCalls(
    subject: Subject,
    { way, outcomes }: Tried,
    search: CallSearch,
  ): Promise<Running | undefined> {
    const { program } = subject;
    const hasEnded = /^(the program printed|$)/.test(messageOf(outcomes));
    if (program.with !== undefined || !hasEnded || signOfNetwork(program, program.file!)) return undefined;
    const called = await moduleWay(subject.code, way, new Probe(this.programs, subject, search), search);
    if (!called) return undefined;
    if (called.calls.some(({ form }) => form)) return { called, program: { ...program, ...called.way } };
    const command = { ...program, with: called.way.with };
    const tried = await this.discovery.find({ ...subject, program: command }, search);
    return tried?.readsInput ? { called, program: { ...command, ...tried.way } } : undefined;
  }
}

function networkText({ file, word }: NetworkSign): string {
  return `it may use the network (${displayPath(file)} has the word "${word}")`;
}

function unsafeRunnerAdvice(runner: string, sign: NetworkSign): string {
  return `\n${displayPath(runner)} imports it, and was not run, since ${networkText(sign)}. If that is the file which you run, name it here instead`;
}

function moduleAdvice({ code, program }: Subject, reason: string): string | undefined {
  if (program.with !== undefined || callersOf(code).length === 0 || !reason.includes(PRINTED_NOTHING))
    return undefined;
  const sign = signOfNetwork(program, code.file);
  const why = sign
    ? `they were not called, since ${networkText(sign)}`
    : 'none of them gave an answer when it was handed the input';
  return `\nIf it only defines functions or a class, ${why}. Write a small file that calls them and prints the answers, and name that file instead`;
}

function failedCheckAdvice({ year, day }: Puzzle): string {
  return `\nIt fails a check of its own before it reads your input. If that is a test on an example, save the example as a file, and \`aoc explain ${year} ${day} --input FILE\` shows the right steps for it. Or take the check out, and compare again`;
}
