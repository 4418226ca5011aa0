import type { DayOutcome, Samples } from '../../child/protocol.js';
import type { Sampler } from '../../solving/runnable.js';

/** The samples that have been taken of one variant. */
export class Measurement {
  readonly ns: Samples['ns'] = { total: [], parse: [], part1: [], part2: [] };
  coldNs = 0;

  constructor(private readonly sampler: Sampler) {}

  /** The first run, which is what `aoc run` sees. */
  async runCold(): Promise<DayOutcome[]> {
    const { outcomes, ns } = await this.sampler.sample(0);
    this.coldNs = ns.total[0]!;
    return outcomes;
  }

  async warmUp(forMs: number): Promise<void> {
    await this.sampler.sample(forMs);
  }

  async measure(forMs: number): Promise<void> {
    const { ns } = await this.sampler.sample(forMs);
    for (const name of ['total', 'parse', 'part1', 'part2'] as const)
      this.ns[name] = this.ns[name].concat(ns[name]);
  }

  async keepsResults(): Promise<boolean> {
    return (await this.sampler.keepsResults?.()) ?? false;
  }

  close(): void {
    this.sampler.close?.();
  }
}
