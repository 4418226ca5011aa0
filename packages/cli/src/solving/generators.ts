import { inject, injectable } from '@adventkit/core';
import { Fault, type Plugin } from '@adventkit/core/host';
import { Builder, type Build } from '../services/build/builder.js';
import type { Control } from '../services/solver/solver-process.js';
import { Solver } from '../services/solver/solver.js';

export interface Generation {
  readonly seed: number;
  readonly scale: number;
}

@injectable()
export class Generators {
  private readonly builds = new Map<Plugin, Promise<Build>>();

  constructor(
    @inject(Builder) private readonly builder: Builder,
    @inject(Solver) private readonly solver: Solver,
  ) {}

  /** An input from the first of these plugins that has a generator. One that is at fault gives way to the next. */
  async generate(
    plugins: readonly Plugin[],
    { seed, scale }: Generation,
    control: Control,
  ): Promise<string | undefined> {
    let fault: Fault | undefined;
    for (const plugin of plugins) {
      try {
        if (!this.builds.has(plugin)) this.builds.set(plugin, this.builder.build(plugin));
        const text = await this.solver.generate(await this.builds.get(plugin)!, seed, scale, control);
        if (text !== null) return text;
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        fault ??= error;
      }
    }
    if (fault) throw fault;
    return undefined;
  }
}
