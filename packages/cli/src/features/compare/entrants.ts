import { existsSync } from 'node:fs';
import { inject, injectable } from '@adventkit/core';
import { Fault, labelOf, REFERENCE, type Plugin, type Puzzle, type Registry } from '@adventkit/core/host';
import { faultOf } from '../../base/fault-of.js';
import { Builder } from '../../services/build/builder.js';
import { Catalogue, describeBroken } from '../../services/catalogue.js';
import type { Control } from '../../services/solver/solver-process.js';
import { Terminal } from '../../services/terminal.js';
import { DayRunner, wantedParts, type RunOptions } from '../../solving/day-runner.js';
import { covers, nothingSelected } from '../../solving/selection.js';
import { CommonInput, GENERATED, referenceOf, type NamedSource } from '../../solving/variants.js';
import { describeProblem } from '../../views/day-report.js';
import { answeredParts, answerOf, perform, type Party } from './contender.js';
import { PluginContender } from './plugin-contender.js';
import type { OutputReading } from './program/output.js';
import { Program, type ProgramOptions } from './program/program.js';
import { firstRun, requireReading } from './program/vetting.js';

export interface Entry {
  readonly input: NamedSource;
  /** In the order in which they are shown. */
  readonly parties: readonly Party[];
  /** The one that the others are held to. */
  readonly reference: Party;
  /** The plugins that may have a generator, best first. */
  readonly plugins: readonly Plugin[];
  /** Why some variants could not take part. */
  readonly broken: readonly string[];
  readonly reading?: OutputReading;
}

export interface EntryOptions extends Control, Pick<RunOptions, 'part' | 'params'> {
  readonly file?: string;
}

/** Finds who takes part in a comparison, and runs each on the whole input. */
@injectable()
export class Entrants {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(Builder) private readonly builder: Builder,
    @inject(DayRunner) private readonly runner: DayRunner,
    @inject(CommonInput) private readonly common: CommonInput,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  async variants(puzzle: Puzzle, options: EntryOptions): Promise<Entry> {
    const registry = this.catalogue.of(puzzle);
    const broken = registry.broken.filter((plugin) => covers(puzzle, plugin)).map(describeBroken);
    const contenders: PluginContender[] = [];
    for (const plugin of registry.variantsOf(puzzle)) {
      const fault = await faultOf(async () => contenders.push(await this.contender(plugin, options)));
      if (fault) broken.push(fault.message);
    }
    const plugins = contenders.map(({ plugin }) => plugin);
    if (plugins.length < 2) throw broken[0] ? new Fault(broken[0]) : tooFew(registry, puzzle, plugins);

    const input = await this.common.of(plugins, options.file, options);
    const parties: Party[] = [];
    for (const contender of contenders) {
      this.terminal.status(`Running ${labelOf(contender.plugin)}…`);
      parties.push(await perform(contender, input, wantedParts(puzzle, options.part), options));
    }
    const reference = parties[plugins.indexOf(referenceOf(plugins))]!;
    return { input, parties, reference, plugins: [...new Set([referenceOf(plugins), ...plugins])], broken };
  }

  async program(puzzle: Puzzle, program: ProgramOptions, options: EntryOptions): Promise<Entry> {
    const variants = this.catalogue.of(puzzle).variantsOf(puzzle);
    if (variants.length === 0) {
      throw new Fault(
        `adventkit has no solution to ${labelOf(puzzle)} to compare with. In a workspace, \`aoc new\` makes one of your own`,
      );
    }
    const plugin = referenceOf(variants);
    const ownFile = program.reads !== undefined && existsSync(program.reads) ? program.reads : undefined;
    const input = await this.common.of(variants, options.file ?? ownFile, options);
    const contender = await this.contender(plugin, options, REFERENCE);
    const reference = await perform(contender, input, wantedParts(puzzle, options.part), options);
    const parts = answeredParts(reference);
    const error = reference.results.find((result) => result.error)?.error;
    if (parts.length === 0)
      throw new Fault(
        `the reference does not take this input: ${error ? describeProblem(error) : 'it has no such part'}`,
      );

    this.terminal.status('Running your program…');
    const yours = new Program(
      plugin,
      program,
      new Map(parts.map((part) => [part, answerOf(reference, part)!])),
    );
    const party = await firstRun(yours, input, reference, options);
    const isSuspect =
      input.name === GENERATED ||
      parts.some(
        (part) => (answerOf(party, part) ?? answerOf(reference, part)) !== answerOf(reference, part),
      );
    if (isSuspect || program.hunts) await requireReading(party, options);
    return {
      input,
      parties: [party, reference],
      reference,
      plugins: [plugin],
      broken: [],
      reading: yours.reading,
    };
  }

  private async contender(plugin: Plugin, { params }: EntryOptions, name?: string): Promise<PluginContender> {
    return new PluginContender(this.runner, plugin, await this.builder.build(plugin), params, name);
  }
}

function tooFew(registry: Registry, { year, day }: Puzzle, variants: readonly Plugin[]): Fault {
  const program = `--with 'COMMAND {}' compares a program in any language`;
  if (variants.every(({ variant }) => variant === REFERENCE)) {
    return new Fault(
      `${nothingSelected(registry, { year, day }).message}${variants[0] ? `. ${program}` : ''}`,
    );
  }
  return new Fault(
    `${labelOf({ year, day })} has only one variant. \`aoc new ${year} ${day} --variant NAME\` adds another, and ${program}`,
  );
}
