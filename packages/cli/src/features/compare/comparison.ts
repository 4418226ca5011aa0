import { inject, injectable } from '@adventkit/core';
import {
  DEFAULT,
  Fault,
  labelOf,
  REFERENCE,
  type Part,
  type Plugin,
  type Puzzle,
  type Registry,
} from '@adventkit/core/host';
import { faultOf } from '../../base/fault-of.js';
import { Catalogue, describeBroken } from '../../services/catalogue.js';
import type { Control } from '../../services/control.js';
import { isProgram } from '../../services/programs/program-days.js';
import { Terminal } from '../../services/terminal.js';
import { DayRunner, wantedParts } from '../../solving/day-runner.js';
import { Programs } from '../../solving/program/programs.js';
import type { Runnable } from '../../solving/runnable.js';
import { Runnables } from '../../solving/runnables.js';
import { covers, nothingSelected } from '../../solving/selection.js';
import { CommonInput, referenceFirst, type ChosenInput } from '../../solving/variants.js';
import { runOn, type Run, type Side } from './run.js';
import { ValidInputs } from './valid-inputs.js';

/** Some solutions of a day, each with what it gave on the whole input. */
export interface Comparison {
  readonly input: ChosenInput;
  /** In the order in which they are shown. */
  readonly runs: readonly Run[];
  /** The one that the others are held to. */
  readonly reference: Run;
  /** Whether the reference's answers would give the puzzle away. */
  readonly isSecret: boolean;
  readonly valid: ValidInputs;
  /** Why some variants could not take part. */
  readonly broken: readonly string[];
  /** What was found out about how a program is run or read. */
  readonly notes: readonly string[];
  /** A program has printed one wrong answer, and it is only a guess which part that is meant for. */
  readonly isForEitherPart?: boolean;
  /** For a part that has been run only by a guess, why a wrong answer is no verdict. */
  readonly doubtsIfWrong?: ReadonlyMap<Part, string>;
  /** Why a program's disagreement with the reference may be only a misreading. */
  readonly doubt?: string;
}

export interface ComparisonOptions extends Control {
  readonly file?: string;
  readonly part?: Part;
  readonly params?: Side['params'];
}

/** Runs the variants that a day has. */
@injectable()
export class VariantComparisons {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(Runnables) private readonly runnables: Runnables,
    @inject(Programs) private readonly programs: Programs,
    @inject(DayRunner) private readonly runner: DayRunner,
    @inject(CommonInput) private readonly common: CommonInput,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  /** @param only The variants that take part. By default all do. */
  async of(puzzle: Puzzle, options: ComparisonOptions, only?: readonly Plugin[]): Promise<Comparison> {
    const registry = this.catalogue.covering(puzzle);
    const broken = only ? [] : registry.broken.filter((plugin) => covers(puzzle, plugin)).map(describeBroken);
    const days: Runnable[] = [];
    for (const plugin of only ?? registry.variantsOf(puzzle)) {
      const day = isProgram(plugin)
        ? this.programs.of(plugin, { sparesInputs: true, ownInput: options.file })
        : this.runnables.of(plugin);
      const fault = await faultOf(() => day.prepare());
      if (fault) broken.push(fault.message);
      else days.push(day);
    }
    if (days.length < 2) throw broken[0] ? new Fault(broken[0]) : tooFew(registry, puzzle, days);

    const input = await this.common.of(days, options.file, options);
    const runs: Run[] = [];
    for (const day of days) {
      this.terminal.status(`Running ${labelOf(day.plugin)}…`);
      runs.push(
        await this.run({ name: day.plugin.variant ?? DEFAULT, day, params: options.params }, input, options),
      );
    }
    const trusted = referenceFirst(days);
    const reference = runs[days.indexOf(trusted[0]!)]!;
    const valid = new ValidInputs(trusted, (text) => this.terminal.warn(text));
    return {
      input,
      runs,
      reference,
      isSecret: reference.day.plugin.variant === REFERENCE,
      valid,
      broken,
      notes: [],
    };
  }

  /** A plugin's answers are also judged by what is stored for the input. */
  private async run(side: Side, input: ChosenInput, options: ComparisonOptions): Promise<Run> {
    const { day } = side;
    if (isProgram(day.plugin)) return runOn(side, input, wantedParts(day.plugin, options.part), options);
    const start = performance.now();
    const results = await this.runner.runInput(
      day,
      { name: input.name, load: () => Promise.resolve(input.source) },
      options,
    );
    return { ...side, results, seconds: (performance.now() - start) / 1000 };
  }
}

function tooFew(registry: Registry, { year, day }: Puzzle, days: readonly Runnable[]): Fault {
  const program = `\`aoc compare ${year} ${day} FILE\` compares a program in any language`;
  if (days.every(({ plugin }) => plugin.variant === REFERENCE)) {
    return new Fault(`${nothingSelected(registry, { year, day }).message}${days[0] ? `. ${program}` : ''}`);
  }
  return new Fault(
    `${labelOf({ year, day })} has only one variant. \`aoc new ${year} ${day} --variant NAME\` adds another, and ${program}`,
  );
}
