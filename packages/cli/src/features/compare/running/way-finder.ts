import { dirname, parse } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import { Fault } from '@adventkit/core/host';
import { hasMain } from '../../../services/programs/language.js';
import { codeOf, isRunnable } from '../../../services/programs/languages.js';
import type { Program } from '../../../services/programs/program-days.js';
import { signOfNetwork } from '../../../services/programs/network-guard.js';
import { runnerOf } from '../../../services/programs/runner.js';
import { Discovery } from '../../../solving/program/discovery.js';
import { hasTimedOut, PRINTED_NOTHING } from '../../../solving/program/outcomes.js';
import { answersIn, messageOf, Probe, type Search, type Tried } from '../../../solving/program/probe.js';
import { Programs } from '../../../solving/program/programs.js';
import { withoutAsserts } from '../../../solving/program/remedies.js';
import { adjusted, type Subject } from '../../../solving/program/ways.js';
import { isBoundByAssert } from '../assertions.js';
import type { Calls } from './calls.js';
import { withLiteral } from './literal-way.js';
import { callerFailure, moduleWays, type CallSearch } from './module-way.js';
import { notRunText } from './not-run.js';
import { speakingWay } from './silent-way.js';

/** A program with the way in which it runs, and the calls that this makes if it is only a module. */
export interface Running {
  readonly program: Program;
  readonly called?: Calls;
  /** The value in its source that is taken for the input only looks like one. */
  readonly isUnproven?: boolean;
}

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
    if (tried?.readsInput) {
      const called = onlyAsserts(tried, subject) && (await this.byCalls(subject, tried, search));
      return called || { program: { ...program, ...tried.way } };
    }

    const pasted = tried && (await withLiteral(subject, tried, this.programs, search));
    if (pasted) return pasted;

    const hasFailed = tried?.outcomes.every(({ kind }) => kind !== 'answered');
    // A day that is built with its runner prints the runner's usage, which may have a number in it.
    const runner = hasFailed || tried?.way.build !== undefined ? runnerOf(program) : undefined;
    const sign = runner === undefined ? undefined : signOfNetwork(program, runner);
    const through = { ...program, file: runner };
    const ofRunner =
      runner && !sign && program.with === undefined
        ? { ...subject, code: codeOf(program.root, runner), program: through }
        : undefined;
    const second = ofRunner && (await this.wayOf(ofRunner, search));
    const byRunner = second?.readsInput ? { program: { ...through, ...second.way } } : undefined;
    if (byRunner && second!.outcomes.some((each) => each.kind === 'answered' || hasTimedOut(each)))
      return byRunner;
    // A runner that only fails may want a command that was not guessed.
    const found =
      (second && (await this.byCallsOfIndex(ofRunner, second, program.file!, search))) ??
      (tried && (await this.byCalls(subject, tried, search))) ??
      byRunner;
    if (found) return found;

    const probe = new Probe(this.programs, subject, search);
    const spoken = tried && (await speakingWay(tried, probe, search));
    if (spoken) return { program: { ...program, ...spoken } };
    const isCalled = tried && !isRunnable(subject.code) && mayCall(subject);
    const unbuilt = isCalled ? await callerFailure(subject, tried.way, probe) : undefined;
    throw new Fault(
      notRunText(
        subject,
        tried,
        runner === undefined ? undefined : { file: runner, sign, tried: second },
        unbuilt,
      ),
    );
  }

  /** An `assert` may do work that the program needs, so one is skipped only if the answers stay as they were. */
  private async wayOf(subject: Subject, search: Search): Promise<Tried | undefined> {
    const tried = await this.discovery.find(subject, search);
    if (
      !tried ||
      withoutAsserts(tried.way).with === tried.way.with ||
      !isBoundByAssert(tried, subject.code.text)
    )
      return tried;
    const freed = await this.discovery.find(adjusted(subject, withoutAsserts), {
      ...search,
      known: [withoutAsserts(tried.way)],
    });
    const answers = answersIn(freed?.outcomes ?? []);
    const isAlike = answersIn(tried.outcomes).every((answer) => answers.includes(answer));
    return freed?.readsInput && answers.length > 0 && isAlike ? freed : tried;
  }

  /** The `index.ts` beside a day may be only a function too, which calls the day's with the right arguments. */
  private async byCallsOfIndex(
    runner: Subject,
    tried: Tried,
    dayFile: string,
    search: CallSearch,
  ): Promise<Running | undefined> {
    const { dir, name } = parse(runner.code.file);
    return dir === dirname(dayFile) && name === 'index' ? this.byCalls(runner, tried, search) : undefined;
  }

  /** A program that crashes is not passed for having right functions, so it must run to its end or to its own check, or have no `main`. */
  private async byCalls(subject: Subject, tried: Tried, search: CallSearch): Promise<Running | undefined> {
    const { program } = subject;
    const isChecked = onlyAsserts(tried, subject);
    const way = isChecked ? withoutAsserts(tried.way) : tried.way;
    const hasEnded = isChecked || /^(the program printed|$)/.test(messageOf(tried.outcomes));
    // A Rust file with no `main` counts as runnable, since its crate has one.
    const hasStart = subject.code.file.endsWith('.rs') ? hasMain(subject.code) : isRunnable(subject.code);
    const isModule = hasEnded || (way.build !== undefined && !hasStart);
    if (!isModule || !mayCall(subject)) return undefined;
    const probe = new Probe(this.programs, subject, search);
    for (const called of await moduleWays(subject, way, probe, search)) {
      if (called.calls.some(({ form }) => form)) return { called, program: { ...program, ...called.way } };
      const command = { ...program, with: called.way.with, build: called.way.build };
      const found = await this.discovery.find({ ...subject, program: command }, search);
      if (found?.readsInput) return { called, program: { ...command, ...found.way } };
    }
    return undefined;
  }
}

/** Functions are not called if their owner has given a command, or if they may use the network. */
function mayCall({ program }: Subject): boolean {
  return (program.with ?? program.build) === undefined && !signOfNetwork(program, program.file!);
}

/** Whether a Python program holds its answers against fixed ones, and prints none. */
function onlyAsserts(tried: Tried, { code }: Subject): boolean {
  const message = messageOf(tried.outcomes);
  return (
    code.file.endsWith('.py') &&
    answersIn(tried.outcomes).length === 0 &&
    (message.includes(PRINTED_NOTHING) || message.includes('AssertionError')) &&
    isBoundByAssert(tried, code.text)
  );
}
