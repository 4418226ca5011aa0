import { inject, injectable } from '@adventkit/core';
import { daysIn, unlockTime, type Puzzle } from '@adventkit/core/host';
import { bar } from '../../base/text/quantities.js';
import { Clock } from '../../services/clock.js';
import { Downloads } from '../../services/site/downloads.js';
import { Unlock } from '../../services/site/unlock.js';
import { Store } from '../../services/store/store.js';
import { Terminal } from '../../services/terminal.js';
import { Inputs, loadOrFail } from '../../solving/inputs.js';

/** `aoc fetch`. */
@injectable()
export class Fetch {
  constructor(
    @inject(Downloads) private readonly downloads: Downloads,
    @inject(Inputs) private readonly inputs: Inputs,
    @inject(Store) private readonly store: Store,
    @inject(Unlock) private readonly unlock: Unlock,
    @inject(Clock) private readonly clock: Clock,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  async day(puzzle: Puzzle, flags: { wait?: boolean; force?: boolean } = {}): Promise<boolean> {
    if (!this.store.needsDownload(puzzle) && !flags.force) await loadOrFail(this.inputs.of(puzzle));
    else if (flags.wait) {
      await this.unlock.look(puzzle);
      await this.unlock.wait(puzzle);
    }
    this.terminal.print(await this.downloads.download(puzzle, flags.force));
    return true;
  }

  /** The missing inputs of a year's open days. It stops at the first that fails, as the rest would too. */
  async year(year: number): Promise<boolean> {
    const { terminal } = this;
    const days = Array.from({ length: daysIn(year) }, (_, index) => ({ year, day: index + 1 }));
    // Day 1 of a year that is still locked gives the error that says so.
    const open = days.filter((puzzle) => puzzle.day === 1 || unlockTime(puzzle) <= this.clock.now());
    const missing = open.filter((puzzle) => this.store.needsDownload(puzzle));
    for (const [index, puzzle] of missing.entries()) {
      terminal.status(
        `${bar(index / missing.length, 20)} ${index}/${missing.length}, a few seconds apart as the site asks`,
      );
      terminal.print(await this.downloads.download(puzzle));
    }
    if (missing.length === 0) terminal.print(`Every input of ${year} that is open is there already.`);
    return true;
  }
}
