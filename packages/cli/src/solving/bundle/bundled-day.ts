import type { Overrides, Plugin, Worked } from '@adventkit/core/host';
import { shellWord } from '../../base/shell-word.js';
import type { CutVerdict, DayOutcome } from '../../child/protocol.js';
import { BuildError } from '../../services/build/build-error.js';
import type { Build, Builder } from '../../services/build/builder.js';
import type { Sources } from '../../services/build/fingerprint.js';
import type { Control } from '../../services/control.js';
import type { Solver, SolverRequest } from '../../services/solver/solver.js';
import type { Generation, KnownMistake, Question, Runnable, Sampler, Task } from '../runnable.js';
import { BundleSampler } from './bundle-sampler.js';
import { BundledWorking } from './bundled-working.js';

/** A plugin, which is bundled and then runs in the solver process. */
export class BundledDay implements Runnable {
  readonly takesParams = true;
  private built?: Promise<Build>;
  private builtWorking?: Promise<Build | undefined>;

  constructor(
    readonly plugin: Plugin,
    private readonly builder: Builder,
    private readonly solver: Solver,
  ) {}

  async unsaved(): Promise<string | undefined> {
    return (await this.build()).unsaved ?? (await this.builtWorking)?.unsaved;
  }

  async prepare(): Promise<void> {
    await this.build();
  }

  async sources(): Promise<Sources> {
    try {
      return (await this.build()).sources;
    } catch (error) {
      if (error instanceof BuildError) return error.sources;
      throw error;
    }
  }

  async run(task: Task, control: Control): Promise<DayOutcome[]> {
    return this.solver.run(await this.requestFor(task), control);
  }

  commandFor(file: string, params: Overrides['texts'] = {}): string {
    const { year, day, variant } = this.plugin;
    const flags = [
      ...(variant ? ['--variant', variant] : []),
      ...Object.entries(params).flatMap(([name, value]) => ['--param', `${name}=${value}`]),
      ...['--input', file],
    ];
    return `aoc run ${year} ${day} ${flags.map(shellWord).join(' ')}`;
  }

  async sampler(task: Task, timeoutSeconds: number): Promise<Sampler> {
    return new BundleSampler(this.solver, await this.requestFor(task), timeoutSeconds);
  }

  async generate({ seed, scale }: Generation, control: Control): Promise<string | undefined> {
    return (await this.solver.generate(await this.build(), seed, scale, control)) ?? undefined;
  }

  async judgeCut(text: string, control: Control): Promise<CutVerdict> {
    return this.solver.judgeCut(await this.build(), text, control);
  }

  async prepareWorking(): Promise<boolean> {
    return (await this.working()) !== undefined;
  }

  async explain(question: Question, options: { hasSteps: boolean }, control: Control): Promise<Worked> {
    return (await this.working())?.explain(question, options, control) ?? { kind: 'absent' };
  }

  async mistakes(control: Control): Promise<KnownMistake[]> {
    return (await this.working())?.mistakes(control) ?? [];
  }

  private async working(): Promise<BundledWorking | undefined> {
    const day = await this.build();
    const build = await (this.builtWorking ??= this.builder.buildWorking(this.plugin));
    return build && new BundledWorking(build, day, this.solver);
  }

  private build(): Promise<Build> {
    return (this.built ??= this.builder.build(this.plugin));
  }

  private async requestFor({ input, ...rest }: Task): Promise<SolverRequest> {
    return { ...rest, bundle: await this.build(), source: input.source };
  }
}
