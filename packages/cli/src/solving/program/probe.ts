// Tries one way of running a program, in a scratch copy, and sees whether its result depends on the input.
import { dirname, resolve } from 'node:path';
import { Fault, partsOf, sourceOf, type Part } from '@adventkit/core/host';
import { orFault } from '../../base/fault-of.js';
import type { DayOutcome } from '../../child/protocol.js';
import type { Control } from '../../services/control.js';
import { examplesOf } from '../../services/examples-file.js';
import { startSecondsOf } from '../../services/programs/languages.js';
import { untitled } from '../../services/programs/program-days.js';
import type { Way } from '../../services/programs/programs-file.js';
import type { NamedSource, Runnable } from '../runnable.js';
import { failureKind, isCrash, missesFile } from './failure-kind.js';
import type { LineEnds } from './line-ends.js';
import { answersByPart, hasTimedOut, isSlow } from './outcomes.js';
import type { Program } from './program.js';
import type { Programs } from './programs.js';
import { differ } from './run-difference.js';
import { ShippedAid } from './shipped-aid.js';
import type { Subject } from './ways.js';

/** A way that was tried, and what the program did. */
export interface Tried {
  readonly way: Way;
  readonly outcomes: readonly DayOutcome[];
  /** Whether what it did was seen to depend on the input that it was given. */
  readonly readsInput: boolean;
  /** It gave an answer, every answer is right, and nothing failed. */
  readonly isRight?: boolean;
  /** It printed that a file was missing, went on, and was not right. */
  readonly hasComplained?: boolean;
  /** The line ends that it needed, if the input's own did not do. */
  readonly lineEnds?: LineEnds;
}

/** What a program has answered to an input, and what the shipped day has. */
export interface Answers {
  readonly answers: ReadonlyMap<Part, string>;
  readonly right: ReadonlyMap<Part, string>;
  readonly outcomes: readonly DayOutcome[];
}

export interface Search extends Control {
  /** The input to try it on. */
  readonly input: NamedSource;
  /** The owner's input. It is hidden, so that a program finds only what a way gives it. */
  readonly ownInput?: string;
  /** Ways that served other days. They are tried first. */
  readonly known?: readonly Way[];
  /** Ways that the owner may have written. They come before any other. */
  readonly stored?: readonly Way[];
  /** Another input of the owner's, whose line ends a generated one gets. */
  readonly lineEndsLike?: string;
}

export const EMPTY_INPUT: NamedSource = {
  name: 'an empty input',
  source: { bytes: new Uint8Array(), firstLine: 1 },
};

/** A wrong program may do the same on every puzzle and on an empty input, but is likely to fail otherwise on this. */
export const NONSENSE: NamedSource = { name: 'an input of nonsense', source: sourceOf('?\n\n?') };

const PATIENCE_MS = 40_000;

/** The attempts to run one program. No way is tried twice. */
export class Probe {
  readonly shipped: Runnable | undefined;
  private readonly aid: ShippedAid;
  private readonly tried = new Map<string, Tried>();
  private msIgnored = 0;

  constructor(
    private readonly programs: Programs,
    private readonly subject: Subject,
    private readonly search: Search,
  ) {
    this.shipped = programs.shipped(subject.puzzle);
    this.aid = new ShippedAid(this.shipped);
  }

  get attempts(): Tried[] {
    return [...this.tried.values()];
  }

  async attempt(way: Way): Promise<Tried> {
    const key = JSON.stringify([way.build, way.with, way.cwd, way.reads]);
    const known = this.tried.get(key);
    if (known) return known;
    const start = performance.now();
    const tried = await this.try(way);
    if (!tried.readsInput && answersIn(tried.outcomes).length > 0)
      this.msIgnored += performance.now() - start;
    this.tried.set(key, tried);
    return tried;
  }

  /** It has spent long on answers that ignore what it is given, and would take as long over each further way. */
  get isOutOfPatience(): boolean {
    return this.msIgnored > PATIENCE_MS;
  }

  /** Whether it gives a right answer in this way, to the input or else to the day's first example. */
  async isEverRight(way: Way): Promise<boolean> {
    const { search, shipped, subject } = this;
    const examples = shipped ? examplesOf(shipped.plugin) : [];
    const example = examples.find(({ params }) => Object.keys(params).length === 0);
    for (const input of [
      search.input,
      ...(example ? [{ name: 'an example', source: example.load() }] : []),
    ]) {
      const { answers, right } = await this.answersTo(way, input, partsOf(subject.puzzle));
      if (answers.size === 0) return false;
      if ([...answers].some(([part, answer]) => answer === right.get(part))) return true;
    }
    return false;
  }

  async answersTo(way: Way, input: NamedSource, parts: readonly Part[]): Promise<Answers> {
    const outcomes = await this.programIn(way).run({ input, parts }, this.search);
    const right = await this.aid.answersTo(input, this.search);
    return { answers: answersByPart(outcomes), right, outcomes };
  }

  /** What it prints in this way, or why its build fails. */
  async stdoutOf(way: Way): Promise<string | Fault> {
    const program = this.programIn(way);
    const printed = await orFault(() => program.print(program.launchers[0]!, this.search.input, this.search));
    return printed instanceof Fault ? printed : printed.finished.stdout;
  }

  /** The program as it runs in this way, with the owner's input hidden from it. */
  private programIn(way: Way): Program {
    const { puzzle, code, program } = this.subject;
    const { input, ownInput, lineEndsLike } = this.search;
    const day = {
      ...puzzle,
      title: untitled(puzzle.day),
      folder: dirname(code.file),
      shipped: false,
      program: { ...program, ...way },
    };
    const hidden = [ownInput, input.path].flatMap((path) => (path === undefined ? [] : resolve(path)));
    return this.programs.of(day, {
      hidden,
      isProbe: true,
      aid: this.aid,
      ownInput: ownInput ?? lineEndsLike,
    });
  }

  private async try(way: Way): Promise<Tried> {
    const { search, shipped, aid, subject } = this;
    const { input, ownInput } = search;
    const program = this.programIn(way);
    const parts = partsOf(subject.puzzle);

    const start = performance.now();
    let outcomes = await program.run({ input, parts }, search);
    const seconds = (performance.now() - start) / 1000;
    const right = await aid.answersTo(input, search);
    const isBeyondHelp = (): boolean => missesFile(messageOf(outcomes)) || outcomes.some(hasTimedOut);
    if (missesFile(messageOf(outcomes)) && !outcomes.some(({ kind }) => kind === 'answered'))
      return { way, outcomes, readsInput: false };

    // A program that never ends may do so on any input, and then shows no difference.
    const { hadReadStdin } = program.lastOutputOn(input);
    if (hadReadStdin && outcomes.some(hasTimedOut)) return { way, outcomes, readsInput: true };

    const hasComplained =
      missesFile(program.lastOutputOn(input).firstWords) &&
      !outcomes.some((outcome) => outcome.kind === 'answered' && outcome.answer === right.get(outcome.part));

    let lineEnds: LineEnds | undefined;
    if (!isRight(outcomes, right) && !isBeyondHelp() && right.size > 0) {
      const other = await withOtherEnding(program, input, parts, right, search);
      if (other) ({ outcomes, lineEnds } = other);
      // If it crashes on the input's ending, other inputs with that ending would not show that it reads them.
      else if (messageOf(outcomes)) program.lineEnds = program.otherEndings[0]!;
    }

    // Each build of a program that holds its input takes long, and a right answer from a hidden file is proof enough.
    const isProven =
      way.reads !== undefined &&
      isRight(outcomes, right) &&
      (ownInput === undefined || way.build !== undefined);
    const control = {
      ...search,
      timeoutSeconds: Math.min(Math.ceil(2 * seconds) + 1, 3 + startSecondsOf(subject.code.file)),
    };
    const example = shipped && examplesOf(shipped.plugin)[0];
    const others = [EMPTY_INPUT, ...(example ? [{ name: 'an example', source: example.load() }] : [])];
    const before = { ...program.lastOutputOn(input), outcomes };
    for (const other of isProven ? [] : [...others, ...(outcomes.every(hasTimedOut) ? [] : [NONSENSE])]) {
      const later = await program.run({ input: other, parts }, control);
      if (differ(before, { ...program.lastOutputOn(other), outcomes: later }))
        return {
          way,
          outcomes,
          readsInput: true,
          isRight: isRight(outcomes, right),
          hasComplained,
          lineEnds,
        };
    }
    // Another may give up on any input, with the same words.
    const readsInput = isProven || hadReadStdin || (await this.needsFile(way, outcomes));
    return { way, outcomes, readsInput, isRight: isProven, hasComplained, lineEnds };
  }

  /**
   * A program may answer 0 to anything, take long over anything, or crash on anything. It is then seen to read its input
   * only by failing, and in another way, without the file.
   */
  private async needsFile(way: Way, outcomes: readonly DayOutcome[]): Promise<boolean> {
    const [answers, message] = [answersIn(outcomes), messageOf(outcomes)];
    const hasFile = way.reads !== undefined || way.with!.includes('{}');
    const isTrivial = answers.length > 0 && answers.every((answer) => /^(0|-?1)$/.test(answer));
    // A failed test of an example has remedies of its own.
    const hasCrashed = answers.length === 0 && isCrash(message) && !/assert/i.test(message);
    if (!hasFile || !(isTrivial || hasCrashed || outcomes.some(isSlow))) return false;
    const without = { ...way, reads: undefined, with: way.with!.replace('{}', '{}.missing') };
    const task = { input: this.search.input, parts: partsOf(this.subject.puzzle) };
    const later = await this.programIn(without).run(task, this.search);
    const isAlike = hasCrashed && failureKind(messageOf(later)) === failureKind(message);
    return answersIn(later).length === 0 && !later.some(hasTimedOut) && !isAlike;
  }
}

/** Tries the input that it last ran on with other endings, and leaves it with the first under which it is right. */
export function withOtherEnding(
  program: Program,
  { name, source }: NamedSource,
  parts: readonly Part[],
  right: ReadonlyMap<Part, string>,
  control: Control,
): Promise<{ outcomes: DayOutcome[]; lineEnds: LineEnds } | undefined> {
  const { clues } = program.lastOutputOn({ name, source });
  // An ending that brings no right answer which was not there before has only changed what the program logs.
  const isGain = ({ kind, part }: DayOutcome): boolean =>
    kind === 'answered' &&
    right.has(part) &&
    !clues.get(part)?.all.some(({ answer }) => answer === right.get(part));
  return program.tryOtherEndings(async () => {
    const outcomes = await program.run({ input: { name, source }, parts }, control);
    return outcomes.some(isGain) && isRight(outcomes, right)
      ? { outcomes, lineEnds: program.lineEnds }
      : undefined;
  });
}

/** Whether it gave an answer, every answer is right, and nothing failed. */
export function isRight(outcomes: readonly DayOutcome[], right: ReadonlyMap<Part, string>): boolean {
  const written = outcomes.filter(({ kind, part }) => kind !== 'unwritten' && right.has(part));
  return (
    written.length > 0 &&
    written.every((outcome) => outcome.kind === 'answered' && outcome.answer === right.get(outcome.part))
  );
}

/** Whether a way was seen to get the input to the program, which then answers or works on it. */
export function isGood({ readsInput, hasComplained, outcomes }: Tried): boolean {
  return (
    readsInput &&
    !hasComplained &&
    outcomes.some((outcome) => outcome.kind === 'answered' || hasTimedOut(outcome))
  );
}

export function answersIn(outcomes: readonly DayOutcome[]): string[] {
  return outcomes.flatMap((outcome) => (outcome.kind === 'answered' ? outcome.answer : []));
}

export function messageOf(outcomes: readonly DayOutcome[]): string {
  return outcomes.find((outcome) => outcome.kind === 'failed')?.error.message ?? '';
}
