import { causeAsJson } from '../../solving/why/causes.js';
import { stepStrings } from '../../views/working.js';
import type { Comparison } from './comparison.js';
import type { Insight } from './insight.js';
import { isProgramRun, type Run } from './run.js';
import type { Findings } from './search.js';

/** The document of `aoc compare --json` for one day. */
export function comparisonJson(
  agree: boolean,
  runs: readonly Run[],
  findings: Findings & Insight & { file?: string },
  { doubt, isForEitherPart = false }: Comparison,
): object {
  const { witness, hunted, rightAtRealSize, rightWhenSmall, excuse, file, causes, working, others } =
    findings;
  const error = runs
    .filter(isProgramRun)
    .flatMap(({ results }) => results)
    .find((row) => row.error)?.error;
  const message = [doubt, findings.unsteady, error?.message].filter(Boolean).join('\n') || undefined;
  return {
    agree,
    results: runs.flatMap(({ results }) => results),
    error: message === undefined ? undefined : { message },
    hunt: hunted,
    rightWhenSmall,
    note: excuse,
    causes: causes?.map(causeAsJson),
    witness: witness?.text,
    shrink: witness && {
      method: witness.method?.name,
      stopped: witness.wasStopped,
      onlySmall: rightAtRealSize !== undefined,
      partIsGuessed: isForEitherPart,
      working: working && stepStrings(working),
      others,
      reference: witness.reference.results,
      suspect: witness.suspect.results,
      file,
      command: file && witness.suspect.day.commandFor(file, witness.suspect.params),
    },
  };
}
