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

  /** Waits with a countdown on a terminal, and with one line elsewhere. It may stop early by a margin. */
  async until(time: number, label: string, earlyMs = 0): Promise<void> {
    const { clock, terminal } = this;
    if (time <= clock.now()) return;
    if (!process.stderr.isTTY) terminal.note(`${label} ${countdown(time - clock.now())}`);
    await clock.sleepUntil(time - earlyMs, (left) =>
      terminal.status(`${label} ${countdown(left + earlyMs)}`),
    );
    terminal.clearStatus();
  }
}
