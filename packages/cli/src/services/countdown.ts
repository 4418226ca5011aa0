import { inject, injectable } from '@adventkit/core';
import { countdown } from '../base/text/quantities.js';
import { Clock } from './clock.js';
import { Terminal } from './terminal.js';

@injectable()
export class Countdown {
  constructor(
    @inject(Clock) private readonly clock: Clock,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  /** Waits with a countdown on a terminal, and with one line elsewhere. */
  async until(time: number, label: string): Promise<void> {
    const { clock, terminal } = this;
    if (time <= clock.now()) return;
    if (!process.stderr.isTTY) terminal.note(`${label} ${countdown(time - clock.now())}`);
    await clock.sleepUntil(time, (left) => terminal.status(`${label} ${countdown(left)}`));
    terminal.clearStatus();
  }
}
