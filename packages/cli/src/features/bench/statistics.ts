export interface Timing {
  readonly medianNs: number;
  /** The quartiles: half of the samples lie between them. */
  readonly q1Ns: number;
  readonly q3Ns: number;
  readonly samples: number;
}

/** Two processes that run the same code differ by up to about this much, as V8 compiles it a little differently. */
const PROCESS_NOISE = 1.1;

export function timingOf(samples: readonly number[]): Timing {
  const sorted = Float64Array.from(samples).sort();
  const quantile = (fraction: number): number => {
    const at = fraction * (sorted.length - 1);
    return Math.round(sorted[Math.floor(at)]! * (1 - (at % 1)) + sorted[Math.ceil(at)]! * (at % 1));
  };
  return { medianNs: quantile(0.5), q1Ns: quantile(0.25), q3Ns: quantile(0.75), samples: sorted.length };
}

/** Whether the middle halves of two timings overlap, or their medians are as close as two processes' can be. */
export function isWithinNoise(a: Timing, b: Timing): boolean {
  const [fast, slow] = a.medianNs <= b.medianNs ? [a, b] : [b, a];
  return fast.q3Ns >= slow.q1Ns || slow.medianNs <= fast.medianNs * PROCESS_NOISE;
}
