import { readFileSync } from 'node:fs';
import { Fault, partsOf, type Part, type Source } from '@adventkit/core/host';
import { shellWord } from '../../base/shell-word.js';
import type { DayOutcome } from '../../child/protocol.js';
import { TRACE_MARK, type Scope, type Tracing } from '../../child/trace/protocol.js';
import { fingerprintOf, type Sources } from '../../services/build/fingerprint.js';
import type { Control } from '../../services/control.js';
import { isFile } from '../../services/programs/file-pattern.js';
import { partBeside, partOfFile } from '../../services/programs/part-names.js';
import type { ProgramDay } from '../../services/programs/program-days.js';
import { sourcesOf } from '../../services/programs/program-sources.js';
import type { Finished } from '../../services/programs/shell.js';
import type { NamedSource, Runnable, Sampler, Task } from '../runnable.js';
import { choose, chooseAt, isClear, withLoneValuePlaced } from './choice.js';
import type { Given, Launcher } from './launcher.js';
import { otherEndings, withLineEnds, type LineEnds } from './line-ends.js';
import { outcomesOf } from './outcomes.js';
import type { Clues, Found } from './output.js';
import { printedOf, type Printed } from './printed.js';
import { Printing } from './printing.js';
import { processSampler } from './process-sampler.js';
import type { Shape } from './values.js';

/** What the shipped day, if there is one, can tell about a program's output. */
export interface ReadingAid {
  shapeOf(part: Part): Shape;
  answersTo(input: NamedSource, control: Control): Promise<ReadonlyMap<Part, string>>;
}

/** What all the processes of one run printed. */
export interface Output {
  readonly stdout: string;
  /** How its standard output and its standard error begin. */
  readonly firstWords: string;
  /** It failed or did not end in time, and had begun to read its standard input. */
  readonly hadReadStdin: boolean;
  readonly hasStub: boolean;
  readonly clues: ReadonlyMap<Part, Clues>;
}

const FIRST_CHARACTERS = 500;
const TRACEABLE = /\.(py|[cm]?[jt]s)$/i;

/** A user's program, in any language. Its answers are read from what it prints. */
export class Program implements Runnable {
  readonly takesParams = false;
  /** Where each part's answer stands in its output, once that is settled. Until then each output is read anew. */
  places: ReadonlyMap<Part, string> | undefined;
  /** The parts that are known to be stubs, whatever is printed for them. */
  readonly stubs = new Set<Part>();
  /** Whether it is known to stop at an error which says that part 2 is not written. That is then no failure. */
  stopsAtStub = false;
  /** Whether even the user's own file is given the line ends that it needs. */
  needsOtherEnds = false;
  /** Whether a number such as 12.5 may be one of its answers. In most outputs such a number is a time. */
  hasFractions = false;
  private made?: Launcher[];
  private readonly outputs = new WeakMap<Source, Map<Launcher, Printed>>();

  constructor(
    readonly plugin: ProgramDay,
    private readonly launcherFor: (part?: Part) => Launcher,
    private readonly aid: ReadingAid,
    /** How an input that is not a file of the user's is written out. */
    public lineEnds: LineEnds,
  ) {}

  /** The line ends that it may need, if the present ones do not do. */
  get otherEndings(): LineEnds[] {
    return otherEndings(this.lineEnds, this.launchers[0]?.code?.text);
  }

  /** Takes on each of those in turn, and keeps the first under which an attempt gives something. With none, it keeps its own. */
  async tryOtherEndings<Value>(attempt: () => Promise<Value | undefined>): Promise<Value | undefined> {
    const own = this.lineEnds;
    for (const lineEnds of this.otherEndings) {
      this.lineEnds = lineEnds;
      const value = await attempt();
      if (value !== undefined) return value;
    }
    this.lineEnds = own;
    return undefined;
  }

  get launchers(): Launcher[] {
    const { partFiles, with: command = '' } = this.plugin.program;
    const parts = partsOf(this.plugin).filter((part) => !partFiles || partFiles[part]);
    return (this.made ??=
      partFiles || command.includes('{part}') ? parts.map(this.launcherFor) : [this.launcherFor()]);
  }

  async prepare(control: Pick<Control, 'signal'> = {}): Promise<void> {
    for (const launcher of this.launchers) await launcher.prepare(control);
  }

  sources(): Promise<Sources> {
    return Promise.resolve(
      new Map(sourcesOf(this.plugin.program).map((path) => [path, fingerprintOf(path)])),
    );
  }

  run(task: Task, control: Control): Promise<DayOutcome[]> {
    return this.answer(task, control, (launcher, printing) =>
      this.print(launcher, task.input, control, printing),
    );
  }

  /** Reads anew what it last printed on this input, for when more is known of where its answers stand. */
  reread(task: Task, control: Control): Promise<DayOutcome[]> {
    const { input } = task;
    return this.answer(task, control, async (launcher) => {
      const last = this.outputs.get(input.source)?.get(launcher);
      return last ? this.keep(launcher, input, last.finished) : this.print(launcher, input, control);
    });
  }

  /** Runs one of its processes, and finds what may be answers in the output. */
  async print(
    launcher: Launcher,
    input: NamedSource,
    control: Control,
    printing?: Printing,
  ): Promise<Printed> {
    return this.keep(launcher, input, await launcher.run(this.given(input), control, printing?.add));
  }

  /** Takes the answers to these parts from an output. The shipped day is asked only if the output is not clear. */
  async read(
    { finished, clues }: Printed,
    input: NamedSource,
    parts: readonly Part[],
    control: Control,
  ): Promise<DayOutcome[]> {
    const hasBrokenOff =
      finished.failure !== undefined && [...clues.values()].some(({ all }) => all.length > 0);
    const needsAid = hasBrokenOff || (!this.places && !isClear(clues));
    const right = needsAid ? await this.aid.answersTo(input, control) : new Map<Part, string>();
    let chosen: Map<Part, Found>;
    if (this.places) chosen = chooseAt(clues, this.places, right);
    else {
      chosen = choose(clues, right);
      if (clues.get(2)?.all.length) chosen = withLoneValuePlaced(chosen, right, this.partMeant(parts));
    }
    return outcomesOf(finished, parts, clues, chosen).map((outcome) =>
      this.stubs.has(outcome.part) ? { part: outcome.part, kind: 'unwritten' } : outcome,
    );
  }

  /** Its calls and variables on an input. There are none unless it runs on Python or Node, and reports in time. */
  async trace(input: NamedSource, part: Part, traced: Tracing, control: Control): Promise<Scope[]> {
    const launcher = this.launcherOf(part);
    if (launcher.code && !TRACEABLE.test(launcher.code.file)) return [];
    const { stderr } = await launcher.run({ ...this.given(input), traced }, control);
    const report = stderr
      .split('\n')
      .find((line) => line.startsWith(TRACE_MARK) && line.trimEnd().endsWith(']'));
    return report ? (JSON.parse(report.slice(TRACE_MARK.length)) as Scope[]) : [];
  }

  /** What it prints on standard error when it is built with its compiler's checks, if that has any. */
  async check(input: NamedSource, part: Part, control: Control): Promise<string> {
    const launcher = this.launcherOf(part);
    if (!launcher.canBeChecked) return '';
    return (await launcher.run({ ...this.given(input), isChecked: true }, control)).stderr;
  }

  /** What its processes printed when they were last given this input. */
  lastOutputOn({ source }: NamedSource): Output {
    const all = [...(this.outputs.get(source)?.values() ?? [])];
    return {
      stdout: all.map(({ finished }) => finished.stdout).join(''),
      firstWords: all
        .flatMap(({ finished }) =>
          [finished.stdout, finished.stderr].map((text) => text.slice(0, FIRST_CHARACTERS)),
        )
        .join('\n'),
      hadReadStdin: all.some(({ finished }) => finished.hadReadStdin),
      hasStub: all.some(({ hasStub }) => hasStub),
      clues: new Map(all.flatMap(({ clues }) => [...clues])),
    };
  }

  /** Whether a part has a file or a command of its own, as part 2 has in `day7b.py`. */
  isNamedAfter(part: Part): boolean {
    return this.launchers.some((launcher) => part === (launcher.part ?? this.partMeant([])));
  }

  /** The one part that other files of this day, in its folder, are named after. */
  get partInAnotherFile(): Part | undefined {
    const { root, file } = this.plugin.program;
    return file === undefined ? undefined : partBeside(root, file, this.plugin.day);
  }

  commandFor(file: string): string {
    const { year, day, variant, program } = this.plugin;
    const [launcher, other] = this.launchers;
    const own = other ? undefined : launcher?.commandFor(file);
    const words =
      program.pattern === undefined
        ? ['compare', year, day, ...(program.named ?? []), '--input', file, '--reveal']
        : ['run', year, day, ...(variant ? ['--variant', variant] : []), '--input', file];
    return own ?? `aoc ${words.map((word) => shellWord(String(word))).join(' ')}`;
  }

  sampler(task: Task, timeoutSeconds: number): Promise<Sampler> {
    const run = (): Promise<DayOutcome[]> => this.run(task, { timeoutSeconds });
    return Promise.resolve(processSampler(run, this.launchers[0]?.part !== undefined));
  }

  private async answer(
    { input, parts, overrides, extras }: Task,
    control: Control,
    print: (launcher: Launcher, printing?: Printing) => Promise<Printed>,
  ): Promise<DayOutcome[]> {
    const { onEvent } = control;
    const outcomes: DayOutcome[] = [];
    const report = (outcome: DayOutcome): void => {
      outcomes.push(outcome);
      onEvent?.({ type: 'outcome', outcome });
    };
    const fail = (failed: readonly Part[], message: string): void =>
      failed.forEach((part) => report({ part, kind: 'failed', error: { message } }));
    if (Object.keys(overrides?.texts ?? {}).length > 0) {
      fail(parts, 'a program has its constants built in, so --param cannot change them. Leave it out');
      return outcomes;
    }

    for (const launcher of this.launchers) {
      const own = parts.filter((part) => this.mayAnswer(launcher, part));
      if (own.length === 0) continue;
      onEvent?.({ type: 'step', part: own[0]!, step: 'solve' });
      const printing = onEvent && new Printing(onEvent, extras?.isFollowed);
      try {
        const printed = await print(launcher, printing);
        const answerable = own.filter((part) => printed.clues.has(part));
        const read = await this.read(printed, input, answerable, control);
        printing?.release(
          read.map((outcome) =>
            outcome.kind === 'answered'
              ? outcome.reading!.line
              : outcome.kind === 'failed'
                ? outcome.error.message
                : '',
          ),
        );
        read.forEach(report);
      } catch (error) {
        printing?.release();
        if (!(error instanceof Fault)) throw error;
        fail(
          own.filter((part) => part === (launcher.part ?? part)),
          error.message,
        );
      }
    }
    for (const part of parts)
      if (!outcomes.some((outcome) => outcome.part === part)) report({ part, kind: 'unwritten' });
    return outcomes.sort((a, b) => a.part - b.part);
  }

  private keep(launcher: Launcher, { source }: NamedSource, finished: Finished): Printed {
    const parts = partsOf(this.plugin).filter((part) => this.mayAnswer(launcher, part));
    const printed = printedOf(finished, {
      shapes: new Map(parts.map((part) => [part, this.shapeOf(part)])),
      day: this.plugin.day,
      prints: this.plugin.program.prints,
      ownPart: launcher.part,
      source: launcher.code?.text,
      stopsAtStub: this.stopsAtStub,
    });
    const known = this.outputs.get(source) ?? new Map<Launcher, Printed>();
    this.outputs.set(source, known.set(launcher, printed));
    return printed;
  }

  private shapeOf(part: Part): Shape {
    const shape = this.aid.shapeOf(part);
    return shape === 'integer' && this.hasFractions ? 'fractional' : shape;
  }

  /** The part that a lone answer is for: the one that was asked for, or else the one that its file is named after. */
  private partMeant(asked: readonly Part[]): Part | undefined {
    const { root, file } = this.plugin.program;
    if (asked.length === 1) return asked[0];
    return file === undefined ? undefined : partOfFile(root, file, this.plugin.day);
  }

  private launcherOf(part: Part): Launcher {
    return this.launchers.find((each) => this.mayAnswer(each, part))!;
  }

  /** A part with no file of its own may have been added to the other part's file. */
  private mayAnswer(launcher: Launcher, part: Part): boolean {
    return part === (launcher.part ?? part) || !this.launchers.some((other) => other.part === part);
  }

  private given({ source, path }: NamedSource): Given {
    // A pipe has been read already, and has nothing left.
    return path !== undefined && isFile(path) && !this.needsOtherEnds
      ? { bytes: readFileSync(path), path }
      : { bytes: withLineEnds(source, this.lineEnds) };
  }
}
