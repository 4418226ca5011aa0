import { inject, injectable } from '@adventkit/core';
import { decodeSource, MissingInput, type Puzzle } from '@adventkit/core/host';
import { digest } from '../../base/digest.js';
import { displayPath } from '../../base/display-path.js';
import { faultOf } from '../../base/fault-of.js';
import { withLock } from '../store/lock.js';
import { Settings } from '../store/settings.js';
import { Store } from '../store/store.js';
import { Terminal } from '../terminal.js';
import { Accounts } from './accounts.js';

/** Gets inputs from the site into the store. */
@injectable()
export class Downloads {
  constructor(
    @inject(Accounts) private readonly accounts: Accounts,
    @inject(Store) private readonly store: Store,
    @inject(Settings) private readonly settings: Settings,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  /** Downloads and stores an input, unless it is there already, and says what it did. */
  async download({ year, day }: Puzzle, force = false): Promise<string> {
    const { store } = this;
    const puzzle = { year, day };
    const path = displayPath(store.inputPath(puzzle));
    const alreadyThere = `${path} is already there. --force downloads it again`;
    if (!store.needsDownload(puzzle) && !force) return alreadyThere;

    // A damaged ledger stops the command before the request, which could not be recorded.
    store.ledger(puzzle);
    const { client, owner } = await this.accounts.open(puzzle);
    return withLock(`${this.settings.pace.path}.download`, async () => {
      if (!store.needsDownload(puzzle) && !force) return alreadyThere;
      const bytes = await client.input(puzzle);
      const kept = await store.saveInput(puzzle, bytes);
      const input = digest(decodeSource(bytes).bytes);
      await store.updateLedger(puzzle, (ledger) => {
        owner.claim(ledger);
        ledger.download = { input, account: owner.id };
      });
      return `Fetched ${path}${kept ? `. The file that was there is now ${displayPath(kept)}` : ''}`;
    });
  }

  /** Downloads the day's input if it is missing and a cookie is set. With no cookie it requests nothing. */
  async fetchMissing(puzzle: Puzzle): Promise<void> {
    if (!this.store.needsDownload(puzzle) || !this.accounts.hasCookie) return;
    const fault = await faultOf(async () => this.terminal.note(await this.download(puzzle)));
    if (fault) throw new MissingInput(`the input is missing, and was not fetched: ${fault.message}`);
  }
}
