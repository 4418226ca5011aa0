import { inject, injectable } from '@adventkit/core';
import type { Plugin } from '@adventkit/core/host';
import { Builder } from '../services/build/builder.js';
import { isProgram } from '../services/programs/program-days.js';
import { Solver } from '../services/solver/solver.js';
import { BundledDay } from './bundle/bundled-day.js';
import { Programs } from './program/programs.js';
import type { Runnable } from './runnable.js';

/** Gives each registered day as something that can be run. It is the one place that knows the kinds. */
@injectable()
export class Runnables {
  constructor(
    @inject(Builder) private readonly builder: Builder,
    @inject(Solver) private readonly solver: Solver,
    @inject(Programs) private readonly programs: Programs,
  ) {}

  of(plugin: Plugin): Runnable {
    return isProgram(plugin) ? this.programs.of(plugin) : new BundledDay(plugin, this.builder, this.solver);
  }

  /** Starts processes ahead of need, so that the next run does not wait for one. */
  warmUp(): void {
    this.solver.keepReady(2);
  }

  /** Ends the processes that are waiting. */
  reset(): void {
    this.solver.close();
  }
}
