import { inject, injectable } from '@adventkit/core';
import { labelOf, unlockTime, type Puzzle } from '@adventkit/core/host';
import { Clock } from '../clock.js';
import { Countdown } from '../countdown.js';
import { Accounts } from './accounts.js';

/** Over a long wait a clock drifts, and a cookie may expire, so the site is asked once more this long before. */
const SECOND_LOOK_MS = 60_000;

/** Waits for a puzzle by the site's clock. */
@injectable()
export class Unlock {
  constructor(
    @inject(Accounts) private readonly accounts: Accounts,
    @inject(Clock) private readonly clock: Clock,
    @inject(Countdown) private readonly countdown: Countdown,
  ) {}

  /** Checks the cookie, which should come to light now and not at midnight, and gives the time that is left. */
  async look(puzzle: Puzzle): Promise<number> {
    const { clock, accounts } = this;
    clock.siteLeadMs += (await accounts.identify(await accounts.session())).clockLeadMs;
    return unlockTime(puzzle) - clock.siteNow();
  }

  /** Call `look` first. */
  async wait(puzzle: Puzzle): Promise<void> {
    const { clock, countdown } = this;
    const label = `${labelOf(puzzle)} unlocks in`;
    const localTime = (): number => unlockTime(puzzle) - clock.siteLeadMs;
    if (localTime() - clock.now() > 10 * SECOND_LOOK_MS) {
      await countdown.until(localTime(), label, SECOND_LOOK_MS);
      await this.look(puzzle);
    }
    await countdown.until(localTime(), label);
  }
}
