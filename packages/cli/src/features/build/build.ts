import { inject, injectable } from '@adventkit/core';
import { Fault, type Plugin } from '@adventkit/core/host';
import { faultOf } from '../../base/fault-of.js';
import { plural } from '../../base/text/quantities.js';
import { Catalogue, describeBroken } from '../../services/catalogue.js';
import { Terminal } from '../../services/terminal.js';
import { Runnables } from '../../solving/runnables.js';
import { includes, type Selection } from '../../solving/selection.js';

/** `aoc build`: brings the selected plugins' builds up to date, all variants unless one is named. */
@injectable()
export class BuildPlugins {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(Runnables) private readonly runnables: Runnables,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  async run(selection: Selection): Promise<boolean> {
    const registry = this.catalogue.of(selection);
    const isSelected = (key: Selection): boolean => includes(selection, key);
    const faults = await Promise.all(
      registry.plugins.filter(isSelected).map((plugin) => faultOf(() => this.store(plugin))),
    );
    const problems = [
      ...registry.broken.filter(isSelected).map(describeBroken),
      ...faults.flatMap((fault) => fault?.message ?? []),
    ];
    for (const problem of problems) this.terminal.note(problem);
    this.terminal.print(`${plural(faults.filter((fault) => !fault).length, 'plugin')} built`);
    return problems.length === 0;
  }

  private async store(plugin: Plugin): Promise<void> {
    const day = this.runnables.of(plugin);
    await day.prepare();
    await day.prepareWorking?.();
    const unsaved = await day.unsaved?.();
    if (unsaved) throw new Fault(unsaved);
  }
}
