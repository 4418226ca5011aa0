import type { PluginKey } from '@adventkit/core/host';
import type { Timing } from './statistics.js';

/** One row of `aoc bench --json`. It has timings or an error, and never an answer. */
export interface Benchmark extends Partial<PluginKey> {
  readonly title?: string;
  readonly input?: string;
  readonly total?: Timing;
  readonly parse?: Timing;
  readonly part1?: Timing;
  readonly part2?: Timing;
  readonly coldNs?: number;
  /** Its median over that of the day's first row. */
  readonly ratio?: number;
  readonly withinNoise?: boolean;
  readonly warning?: string;
  readonly error?: { readonly message: string };
}
