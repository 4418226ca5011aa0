import { bar } from '../base/text/quantities.js';
import { dim } from '../base/text/style.js';
import type { SolverEvent } from '../child/protocol.js';
import type { Terminal } from '../services/terminal.js';

/** What one part may print before the rest is dropped. */
const OUTPUT_LIMIT = 2 ** 20;

export interface ActivityOptions {
  readonly fullOutput?: boolean;
  /** Names a day that runs among many, whose printing has no report around it. */
  readonly day?: string;
}

/** Shows what a running solution does: its step, its progress, and its printing up to a limit. */
export class Activity {
  hasPrinted = false;
  private printed = 0;
  private step = '';

  constructor(
    private readonly terminal: Terminal,
    private readonly options: ActivityOptions = {},
  ) {}

  readonly show = (event: SolverEvent): void => {
    const { day } = this.options;
    switch (event.type) {
      case 'output':
        return this.print(event.text);
      case 'outcome':
        this.printed = 0;
        return;
      case 'step':
        this.step = event.step === 'parse' ? 'parse' : `part ${event.part}`;
        return day ? undefined : this.terminal.status(`  ${this.step} …`);
      case 'progress': {
        const fraction = event.done / event.total || 0;
        return this.terminal.status(
          `${day ?? ' '} ${this.step} ${bar(fraction, 20)} ${Math.floor(fraction * 100)}%`,
        );
      }
      case 'file':
      case 'frame':
        return;
    }
  };

  private print(text: string): void {
    const { terminal } = this;
    const { day, fullOutput } = this.options;
    if (this.printed > OUTPUT_LIMIT && !fullOutput) return;
    if (this.printed === 0 && day) terminal.note(dim(`${day} ${this.step} printed:`));
    terminal.log(text);
    this.hasPrinted = true;
    this.printed += text.length;
    if (this.printed > OUTPUT_LIMIT && !fullOutput)
      terminal.warn('output past 1 MiB is dropped. `aoc run --full-output` keeps it');
  }
}
