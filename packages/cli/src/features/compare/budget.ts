import { setMaxListeners } from 'node:events';
import type { Control } from '../../services/control.js';
import { hasTimeout } from '../../solving/result.js';
import type { Run } from './run.js';
import { SMALL } from './shrinking/shrink.js';

export interface Budget extends Control {
  readonly budgetSeconds: number;
  /** If it is given, the search goes on past its budget for as long as that is likely to pay. */
  readonly progress?: Progress;
}

const USUAL_SECONDS = { least: 20, most: 90, afterTimeout: 30 };
const FEWEST_RUNS = 20;
/** A search goes on in steps of so many seconds, until it has taken this long in all. */
const OVERTIME = { step: 10, until: 60 };

/** How far a search has come. */
export class Progress {
  private last?: { readonly isSmall: boolean; readonly at: number };

  found(text: string): void {
    this.last = { isSmall: text.length <= SMALL.characters, at: performance.now() };
  }

  /** It has no witness yet, or a large one that was still getting smaller. */
  get isWorthMore(): boolean {
    const { last } = this;
    return !last || (!last.isSmall && performance.now() - last.at < OVERTIME.step * 1000);
  }
}

/** The time for a search. A slow program may be as slow on a small input, and still needs its runs. */
export function usualBudget({ results, seconds }: Run): number {
  if (hasTimeout(results)) return USUAL_SECONDS.afterTimeout;
  return Math.min(Math.max(FEWEST_RUNS * seconds, USUAL_SECONDS.least), USUAL_SECONDS.most);
}

/** Gives the search a signal that fires when the budget ends, at Ctrl-C, and when it is over, to end what still runs. */
export async function withinBudget<Value>(
  { budgetSeconds, timeoutSeconds, progress }: Budget,
  search: (control: Control) => Promise<Value>,
): Promise<Value> {
  const stop = new AbortController();
  const halt = (): void => stop.abort();
  setMaxListeners(0, stop.signal);
  let spent = budgetSeconds;
  const onTime = (): void => {
    if (!progress?.isWorthMore || (spent += OVERTIME.step) > OVERTIME.until) return halt();
    timer = setTimeout(onTime, OVERTIME.step * 1000);
  };
  let timer = setTimeout(onTime, budgetSeconds * 1000);
  process.on('SIGINT', halt).on('SIGTERM', halt);
  try {
    return await search({ timeoutSeconds, signal: stop.signal });
  } finally {
    halt();
    clearTimeout(timer);
    process.off('SIGINT', halt).off('SIGTERM', halt);
  }
}

/** Runs an action until it ends or the signal fires, which is no failure. */
export async function untilStopped({ signal }: Control, action: () => Promise<void>): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
}
