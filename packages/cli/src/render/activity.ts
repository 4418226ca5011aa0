import type { Event } from '../solver/protocol.js';
import { bar } from './quantities.js';
import { dim } from './style.js';
import type { Terminal } from './terminal.js';

/** What one part may print before the rest is dropped. */
const OUTPUT_LIMIT = 2 ** 20;

export interface ActivityOptions {
  readonly fullOutput?: boolean;
  /** Names a day that runs among many, whose printing has no report around it. */
  readonly day?: string;
}

/** Shows what a running solution does: its step, its progress, and its printing up to a limit. */
export function showActivity(
  terminal: Terminal,
  { fullOutput, day }: ActivityOptions = {},
): (event: Event) => void {
  let printed = 0;
  let step = '';

  const print = (text: string): void => {
    if (printed > OUTPUT_LIMIT && !fullOutput) return;
    if (printed === 0 && day) terminal.note(dim(`${day} ${step} printed:`));
    terminal.log(text);
    printed += text.length;
    if (printed > OUTPUT_LIMIT && !fullOutput)
      terminal.warn('output past 1 MiB is dropped. `aoc run --full-output` keeps it');
  };

  return (event) => {
    if (event.type === 'output') print(event.text);
    else if (event.type === 'outcome') printed = 0;
    else if (event.type === 'step') {
      step = event.step === 'parse' ? 'parse' : `part ${event.part}`;
      if (!day) terminal.status(`  ${step} …`);
    } else {
      const fraction = event.done / event.total || 0;
      terminal.status(`${day ?? ' '} ${step} ${bar(fraction, 20)} ${Math.floor(fraction * 100)}%`);
    }
  };
}
