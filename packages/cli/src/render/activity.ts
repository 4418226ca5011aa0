import type { Event } from '../solver/protocol.js';
import { bar } from './quantities.js';
import type { Terminal } from './terminal.js';

/** What one part may print before the rest is dropped. */
const OUTPUT_LIMIT = 2 ** 20;

/** Shows what a running solution does: its step, its progress, and its printing up to a limit. */
export function showActivity(
  terminal: Terminal,
  { fullOutput = false, showsSteps = true }: { fullOutput?: boolean; showsSteps?: boolean } = {},
): (event: Event) => void {
  let printed = 0;
  let label = '';
  return (event) => {
    if (event.type === 'step') {
      label = event.step === 'parse' ? 'parse' : `part ${event.part}`;
      if (showsSteps) terminal.status(`  ${label} …`);
    } else if (event.type === 'outcome') printed = 0;
    else if (event.type === 'progress') {
      const fraction = event.done / event.total || 0;
      terminal.status(`  ${label} ${String(Math.floor(fraction * 100)).padStart(3)}% ${bar(fraction, 20)}`);
    } else if (fullOutput) terminal.log(event.text);
    else if (printed <= OUTPUT_LIMIT) {
      terminal.log(event.text);
      printed += event.text.length;
      if (printed > OUTPUT_LIMIT)
        terminal.warn('output past 1 MiB is dropped. `aoc run --full-output` keeps it');
    }
  };
}
