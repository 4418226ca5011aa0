import type { SolverEvent } from '../child/protocol.js';

/** How to limit, stop and follow a solution that is running. */
export interface Control {
  /** For each part with its parse, or for a program's whole process. 0 is no limit. */
  readonly timeoutSeconds: number;
  /** Aborting ends the process, and rejects the run. */
  readonly signal?: AbortSignal;
  readonly onEvent?: (event: SolverEvent) => void;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A timeout as a delay that a timer can hold. */
export function timerMs(timeoutSeconds: number): number {
  return Math.min(timeoutSeconds * 1000 || Infinity, LONGEST_TIMER_MS);
}
