import { Fault, runParts, type Outcome } from '@adventkit/core/host';
import type { JobOf, Samples } from '../protocol.js';
import { describeOutcome } from './failure.js';
import { loadDay, type Loaded } from './load.js';

/** A process samples one day on one input. The day stays loaded between jobs, so that V8 keeps it optimised. */
let loaded: Loaded | undefined;
let first: Outcome[] | undefined;

/** Takes at least one sample. Each has a new container, instance and `Input`, and its answers are checked. */
export async function sample(job: JobOf<'sample'>, bytes: Uint8Array): Promise<Samples> {
  const { Day, task } = (loaded ??= loadDay(job, bytes));
  const ns: Samples['ns'] = { total: [], parse: [], part1: [], part2: [] };
  const deadline = Date.now() + job.forMs;
  do {
    const start = process.hrtime.bigint();
    const outcomes = await runParts(Day, task);
    ns.total.push(Number(process.hrtime.bigint() - start));

    first ??= outcomes;
    let parseNs = 0;
    for (const [index, outcome] of outcomes.entries()) {
      if (answerOf(outcome) !== answerOf(first[index])) {
        throw new Fault(
          `part ${outcome.part} answers differently when run again. It keeps state at module level`,
        );
      }
      if (outcome.kind !== 'answered') continue;
      parseNs += outcome.parseNs ?? 0;
      ns[`part${outcome.part}`].push(outcome.solveNs);
    }
    ns.parse.push(parseNs);
  } while (Date.now() < deadline);
  return { outcomes: first.map(describeOutcome), ns };
}

function answerOf(outcome: Outcome | undefined): string | undefined {
  return outcome?.kind === 'answered' ? outcome.answer : undefined;
}
