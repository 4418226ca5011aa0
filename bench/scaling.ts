import { statSync } from 'node:fs';
import { aoc, generated, peakMiB, SCRATCH, type Figure, type Settings } from './lab.js';

/** Below this a cold time is mostly V8's warm-up. */
const FLOOR_MS = 5;

/** Every generator at 10 times a real input, to find the days that are quadratic by accident. */
export function* scaling({ days }: Settings): Generator<Figure> {
  const growths = days.flatMap((day) => {
    const paths = [1, 10].flatMap((scale) => generated(day, scale) ?? []);
    if (paths.length === 0) return [];
    const [small, large] = paths.map((path) => {
      let output = '';
      const mib = peakMiB((env) => (output = aoc(['run', day, '--input', path, '--json'], SCRATCH, env)));
      const { results } = JSON.parse(output) as { results: { parseNs?: number; solveNs: number }[] };
      return {
        mib,
        bytes: statSync(path).size,
        ms: results.reduce((sum, { parseNs = 0, solveNs }) => sum + (parseNs + solveNs) / 1e6, 0),
      };
    });
    return { day, ratio: large!.ms / Math.max(small!.ms, FLOOR_MS), ...large! };
  });
  if (growths.length === 0) return;

  growths.sort((a, b) => b.ratio - a.ratio);
  const largest = growths.reduce((a, b) => (b.mib > a.mib ? b : a));
  const steepest = growths
    .slice(0, 15)
    .map(({ day, ratio, ms }) => `${day} ${ratio.toFixed(0)} (${ms.toFixed(0)} ms)`);
  yield {
    what: `The steepest of ${growths.length} days: cold time at --scale 10 over that at 1 (10 is linear)`,
    ratio: growths[0]!.ratio,
    detail: `${steepest.join(', ')}; the most memory is ${largest.mib.toFixed(0)} MiB, for ${largest.day}`,
  };
}
