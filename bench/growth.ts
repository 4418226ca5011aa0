import { aoc, TUNED_DAYS, generated, node, peakMiB, ratioOf, SCRATCH, type Figure } from './lab.js';

/** Time and memory at 100 times a real input. */
export async function* growth(): AsyncGenerator<Figure> {
  const bare = peakMiB((env) => node(['-e', '0'], SCRATCH, env));
  const warmMs = (day: string, input: string): number => {
    const args = ['bench', day, '--input', input, '--variant', 'default', '--time', '0.4', '--json'];
    return (
      (JSON.parse(aoc(args)) as { results: [{ total: { medianNs: number } }] }).results[0].total.medianNs /
      1e6
    );
  };

  for (const day of TUNED_DAYS) {
    const [small, large] = [generated(day, 10)!, generated(day, 100)!];

    yield {
      what: `${day}: time at 100× a real input over that at 10× (10 is linear)`,
      ...(await ratioOf(
        7,
        () => warmMs(day, large),
        () => warmMs(day, small),
      )),
    };
    const peak = peakMiB((env) => aoc(['run', day, '--input', large], SCRATCH, env));
    yield {
      what: `${day}: peak memory at 100× over a bare node's`,
      ratio: peak / bare,
      atMost: 3,
      detail: `${peak.toFixed(0)} MiB against ${bare.toFixed(0)} MiB`,
    };
  }
}
