import { Fault } from '@adventkit/core/host';
import type { DayOutcome, Samples } from '../../child/protocol.js';
import type { Sampler } from '../runnable.js';

/** Each sample of a program is a whole process, so there is no time for parsing, and for a part only if it runs alone. */
export function processSampler(run: () => Promise<DayOutcome[]>, runsPartsAlone: boolean): Sampler {
  let first: DayOutcome[] | undefined;
  const answersOf = (outcomes: DayOutcome[]): string =>
    outcomes.map((outcome) => (outcome.kind === 'answered' ? outcome.answer : '')).join('\n');
  const sample = async (forMs: number): Promise<Samples> => {
    const ns: Samples['ns'] = { total: [], parse: [], part1: [], part2: [] };
    const deadline = performance.now() + forMs;
    do {
      const outcomes = await run();
      first ??= outcomes;
      if (answersOf(outcomes) !== answersOf(first))
        throw new Fault('the program answers differently when run again');
      const answered = outcomes.filter((outcome) => outcome.kind === 'answered');
      ns.total.push(answered.reduce((sum, { solveNs }) => sum + solveNs, 0));
      for (const { part, solveNs } of runsPartsAlone ? answered : []) ns[`part${part}`].push(solveNs);
    } while (performance.now() < deadline);
    return { outcomes: first, ns };
  };
  return { sample };
}
