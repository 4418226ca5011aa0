import { inject, injectable } from '@adventkit/core';
import type { Puzzle } from '@adventkit/core/host';
import { Builder } from '../../services/build/builder.js';
import { Catalogue } from '../../services/catalogue.js';
import { ProgramBuilds } from '../../services/programs/program-builds.js';
import type { ProgramDay } from '../../services/programs/program-days.js';
import { Scratch } from '../../services/programs/scratch.js';
import { Solver } from '../../services/solver/solver.js';
import { Store } from '../../services/store/store.js';
import { BundledDay } from '../bundle/bundled-day.js';
import type { Runnable } from '../runnable.js';
import { shippedOf } from '../variants.js';
import { Launcher, type LaunchOptions } from './launcher.js';
import { lineEndsOf } from './line-ends.js';
import { Program, type ReadingAid } from './program.js';
import { ShippedAid } from './shipped-aid.js';

export interface ProgramOptions extends LaunchOptions {
  /** The user's own input, whose line ends the other inputs get. By default it is the stored one. */
  readonly ownInput?: string;
  readonly aid?: ReadingAid;
}

/** Makes programs, with all that they need. */
@injectable()
export class Programs {
  constructor(
    @inject(ProgramBuilds) private readonly builds: ProgramBuilds,
    @inject(Scratch) private readonly scratch: Scratch,
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(Builder) private readonly builder: Builder,
    @inject(Solver) private readonly solver: Solver,
    @inject(Store) private readonly store: Store,
  ) {}

  of(day: ProgramDay, options: ProgramOptions = {}): Program {
    return new Program(
      day,
      (part) => new Launcher(day, part, this.builds, this.scratch, options),
      options.aid ?? new ShippedAid(this.shipped(day)),
      lineEndsOf(options.ownInput ?? this.store.inputPath(day)),
    );
  }

  shipped(puzzle: Puzzle): Runnable | undefined {
    const plugin = shippedOf(this.catalogue.covering(puzzle).variantsOf(puzzle));
    return plugin && new BundledDay(plugin, this.builder, this.solver);
  }
}
