import { Fault, runParts, type Outcome } from '@adventkit/core/host';
import { describeOutcome } from './failure.js';
import { loadDay, type Loaded } from './load.js';
import { hostServices } from './output.js';
import type { JobOf, Samples } from './protocol.js';
import { afterRejections } from './rejections.js';
import { ThreadPool } from './thread-pool.js';

/** A process samples one day on one input. The day stays loaded between jobs, so that V8 keeps it optimised. */
let loaded: Loaded | undefined;
let pool: ThreadPool | undefined;
let first: Outcome[] | undefined;

/** Takes at least one sample. Each has a new container, instance and `Input`, and its answers are checked. */
export async function sample(job: JobOf<'sample'>, bytes: Uint8Array): Promise<Samples> {
  const { Day, task, works } = (loaded ??= loadDay(job, bytes));
  pool ??= new ThreadPool(job.bundle, works);
  const ns: Samples['ns'] = { total: [], parse: [], part1: [], part2: [] };
  const deadline = Date.now() + job.forMs;
  do {
    // A day that is sampled thousands of times logs only the first.
    const replacements = hostServices(pool, { isQuiet: first !== undefined });
    const hosted = { ...task, replacements, afterStep: first ? undefined : afterRejections };
    const start = process.hrtime.bigint();
    const outcomes = await runParts(Day, hosted);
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
