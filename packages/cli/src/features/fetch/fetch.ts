import { inject, injectable } from '@adventkit/core';
import { labelOf, unlockTime, type Puzzle } from '@adventkit/core/host';
import { Countdown } from '../../services/countdown.js';
import { Accounts } from '../../services/site/accounts.js';
import { Downloads } from '../../services/site/downloads.js';
import { Store } from '../../services/store/store.js';
import { Terminal } from '../../services/terminal.js';
import { Inputs, loadOrFail } from '../../solving/inputs.js';

/** A margin for a clock that runs ahead of the site's. */
const AFTER_UNLOCK_MS = 1000;

/** `aoc fetch`. */
@injectable()
export class Fetch {
  constructor(
    @inject(Accounts) private readonly accounts: Accounts,
    @inject(Downloads) private readonly downloads: Downloads,
    @inject(Inputs) private readonly inputs: Inputs,
    @inject(Store) private readonly store: Store,
    @inject(Countdown) private readonly countdown: Countdown,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  async run(puzzle: Puzzle, flags: { wait?: boolean; force?: boolean }): Promise<boolean> {
    if (!this.store.needsDownload(puzzle) && !flags.force) await loadOrFail(this.inputs.of(puzzle));
    else if (flags.wait) {
      // A missing cookie should come to light now, and not at midnight.
      await this.accounts.open();
      await this.countdown.until(unlockTime(puzzle) + AFTER_UNLOCK_MS, `${labelOf(puzzle)} unlocks in`);
    }
    this.terminal.print(await this.downloads.download(puzzle, flags.force));
    return true;
  }
}
