import { basename, dirname, relative, resolve } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import {
  Fault,
  labelOf,
  partsOf,
  MissingInput,
  REFERENCE,
  type Part,
  type Puzzle,
} from '@adventkit/core/host';
import { displayPath } from '../../base/display-path.js';
import { Catalogue } from '../../services/catalogue.js';
import { isFile } from '../../services/programs/file-pattern.js';
import { codeOf, startSecondsOf, type Code } from '../../services/programs/languages.js';
import type { Program as ProgramSpec } from '../../services/programs/program-days.js';
import type { Way } from '../../services/programs/programs-file.js';
import { holds, repositoryOf } from '../../services/programs/tree.js';
import { Store } from '../../services/store/store.js';
import { Terminal } from '../../services/terminal.js';
import { wantedParts } from '../../solving/day-runner.js';
import { findOwnInput, isTrialBeside, realInputAt, textFilesNear } from '../../solving/program/own-input.js';
import { Programs } from '../../solving/program/programs.js';
import { skipsAsserts } from '../../solving/program/remedies.js';
import { isReplying } from '../../solving/program/replies.js';
import type { Runnable } from '../../solving/runnable.js';
import { Runnables } from '../../solving/runnables.js';
import { CommonInput, referenceFirst, type ChosenInput } from '../../solving/variants.js';
import { describeProblem } from '../../views/day-report.js';
import { wayText } from '../../views/ways.js';
import type { Comparison, ComparisonOptions } from './comparison.js';
import { neverRightCallDoubt, UNPROVEN_LITERAL } from './doubts.js';
import { answeredParts, runOn } from './run.js';
import { acceptedLiterals, inputIn } from './running/literal-way.js';
import { callNotes } from './running/module-way.js';
import { WayFinder } from './running/way-finder.js';
import { ValidInputs } from './valid-inputs.js';

/** A program that the command line names, by its source, its command, or both. */
export interface NamedProgram extends Way {
  readonly file?: string;
  /** Those arguments, as they were given. */
  readonly named: readonly string[];
}

/** A wrong way fails at once, so a run that takes longer than this has its input. */
const PROBE_SECONDS = 5;

/** Runs a program that is named on the command line, and the shipped day. */
@injectable()
export class ProgramComparisons {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(Runnables) private readonly runnables: Runnables,
    @inject(Programs) private readonly programs: Programs,
    @inject(WayFinder) private readonly finder: WayFinder,
    @inject(CommonInput) private readonly common: CommonInput,
    @inject(Store) private readonly store: Store,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  async of(puzzle: Puzzle, named: NamedProgram, options: ComparisonOptions): Promise<Comparison> {
    const variants = referenceFirst(
      this.catalogue
        .of(puzzle)
        .variantsOf(puzzle)
        .map((plugin) => this.runnables.of(plugin)),
    );
    const [trusted] = variants;
    if (!trusted) {
      throw new Fault(
        `adventkit has no solution to ${labelOf(puzzle)} to compare with. In a workspace, \`aoc new\` makes one of your own`,
      );
    }
    const valid = new ValidInputs([trusted], (text) => this.terminal.warn(text));
    const { program, input, notes, doubtsIfWrong } = await (named.file === undefined
      ? this.fromCommand(named, variants, options)
      : this.fromSource(puzzle, named, variants, valid, options));

    const reference = await runOn(
      { name: REFERENCE, day: trusted, params: options.params },
      input,
      wantedParts(puzzle, options.part),
      options,
    );
    const parts = answeredParts(reference);
    const error = reference.results.find((result) => result.error)?.error;
    if (parts.length === 0)
      throw new Fault(
        `the reference does not take this input: ${error ? describeProblem(error) : 'it has no such part'}`,
      );

    this.terminal.status('Running your program…');
    const plugin = { ...trusted.plugin, variant: 'yours', shipped: false, folder: program.root, program };
    const day = this.programs.of(plugin, { sparesInputs: true, ownInput: input.path });
    await day.prepare();
    const yours = await runOn({ name: plugin.variant, day }, input, parts, options);
    return {
      input,
      runs: [yours, reference],
      reference,
      isSecret: true,
      valid,
      broken: [],
      notes,
      doubtsIfWrong,
    };
  }

  /** A command runs in the current folder, just as it is given. */
  private async fromCommand(
    way: NamedProgram,
    variants: readonly Runnable[],
    options: ComparisonOptions,
  ): Promise<Settled> {
    const root = repositoryOf(process.cwd());
    const opened = way.reads !== undefined && isFile(way.reads) ? way.reads : undefined;
    const input = await this.common.of(variants, options.file ?? opened, options);
    return { program: { ...way, root, cwd: relative(root, process.cwd()) || undefined }, input, notes: [] };
  }

  private async fromSource(
    puzzle: Puzzle,
    named: NamedProgram,
    variants: readonly Runnable[],
    valid: ValidInputs,
    options: ComparisonOptions,
  ): Promise<Settled> {
    const file = resolve(named.file!);
    if (!isFile(file))
      throw new Fault(`${named.file} is not a file. Name your program's source, such as day${puzzle.day}.py`);
    const [own, around] = [repositoryOf(dirname(file)), repositoryOf(process.cwd())];
    const root = !holds(own, process.cwd()) && holds(around, file) ? around : own;
    const code = codeOf(root, file);
    this.terminal.status(`Finding out how ${basename(file)} takes its input…`);

    const found = await findOwnInput(code, puzzle, textFilesNear(code), variants[0]);
    let input = await this.inputFor(code, found, variants, options);
    // What the user gives is meant from the current folder.
    const cwd =
      (named.with ?? named.reads ?? named.build) !== undefined && holds(root, process.cwd())
        ? relative(root, process.cwd()) || '.'
        : undefined;
    const timeoutSeconds = Math.min(options.timeoutSeconds || Infinity, PROBE_SECONDS + startSecondsOf(file));
    const { program, called, isUnproven } = await this.finder.find(
      { puzzle, code, program: { ...named, root, file, cwd } },
      { input, ownInput: found?.path, timeoutSeconds, valid, parts: wantedParts(puzzle, options.part) },
    );
    const [launcher] = this.programs.of({ ...variants[0]!.plugin, program }).launchers;
    const opened = options.file === undefined ? launcher!.opened : undefined;
    const other = opened && opened !== input.path && (await realInputAt(opened, variants[0]));
    const isTrial = other && isTrialBeside(input, other);
    if (other && !isTrial) input = other;
    if (program.literal && input.isGenerated) input = inputIn(program.literal);
    if (called) {
      const doubtsIfWrong = new Map(called.neverRight?.map((part) => [part, neverRightCallDoubt(part)]));
      const loaded =
        program.file === file ? [] : [`Loaded ${displayPath(program.file!)}, which imports your file.`];
      return { program, input, notes: [...loaded, ...callNotes(called)], doubtsIfWrong };
    }
    const remarks = (named.with ?? named.build) === undefined ? flagNotes(program) : [];
    if (isTrial)
      remarks.push(`That file is only a small test, so it was given ${input.name} under that name.`);
    const doubtsIfWrong = new Map(isUnproven ? partsOf(puzzle).map((part) => [part, UNPROVEN_LITERAL]) : []);
    return { program, input, notes: [`Ran ${wayText(launcher!)}.`, ...remarks], doubtsIfWrong };
  }

  /** The one of `--input`, else one that the source names, else the stored one, else one nearby, else a generated one. */
  private async inputFor(
    code: Code,
    found: ChosenInput | undefined,
    variants: readonly Runnable[],
    options: ComparisonOptions,
  ): Promise<ChosenInput> {
    const isPreferred =
      found && (code.text.includes(basename(found.path!)) || !this.store.hasInput(variants[0]!.plugin));
    if (isPreferred && options.file === undefined) return found;
    try {
      return await this.common.of(variants, options.file, options);
    } catch (error) {
      // A day may have no generator, and its only input may be written into the source.
      if (error instanceof MissingInput && options.file === undefined)
        for await (const literal of acceptedLiterals(code, variants[0]!)) return inputIn(literal);
      throw error;
    }
  }
}

/** Why a command that was found may not be the one that its owner gives. */
function flagNotes({ with: command = '', build = '' }: Way): string[] {
  if (skipsAsserts(command))
    return ['It asserts fixed numbers, which another input may not give, so -O switched its assertions off.'];
  if (/(^| )python2 /.test(command))
    return ['It fails under Python 3. If that is what you use, give --with "python3 FILE" to see how.'];
  if (isReplying(command)) return ['For each part, it was given the number that the puzzle says to enter.'];
  return build.includes(' -O0 ')
    ? [
        'It goes wrong when it is built with -O2. Look for a missing `return`, or a variable that is never set.',
      ]
    : [];
}

interface Settled {
  readonly program: ProgramSpec;
  readonly input: ChosenInput;
  readonly notes: readonly string[];
  readonly doubtsIfWrong?: ReadonlyMap<Part, string>;
}
