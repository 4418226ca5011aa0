import { Fault } from '@adventkit/core/host';
import { orFault } from '../base/fault-of.js';
import type { Control } from '../services/control.js';
import type { Generation, Runnable } from './runnable.js';

/** An input from the first of these days that has a generator. One that is at fault gives way to the next. */
export async function generateFrom(
  days: readonly Runnable[],
  generation: Generation,
  control: Control,
): Promise<string | undefined> {
  let fault: Fault | undefined;
  for (const day of days) {
    const text = await orFault(() => day.generate?.(generation, control));
    if (typeof text === 'string') return text;
    fault ??= text;
  }
  if (fault) throw fault;
  return undefined;
}
