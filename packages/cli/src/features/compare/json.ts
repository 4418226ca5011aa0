import { isProgramRun, type Run } from './run.js';
import type { Findings } from './search.js';

/** The document of `aoc compare --json` for one day. */
export function comparisonJson(
  agree: boolean,
  runs: readonly Run[],
  findings: Findings & { file?: string },
): object {
  const { witness, hunted, rightAtRealSize, rightWhenSmall, excuse, file } = findings;
  const error = runs
    .filter(isProgramRun)
    .flatMap(({ results }) => results)
    .find((row) => row.error)?.error;
  return {
    agree,
    results: runs.flatMap(({ results }) => results),
    error: error && { message: error.message },
    hunt: hunted,
    rightWhenSmall,
    note: excuse,
    witness: witness?.text,
    shrink: witness && {
      method: witness.method?.name,
      stopped: witness.wasStopped,
      onlySmall: rightAtRealSize !== undefined,
      reference: witness.reference.results,
      suspect: witness.suspect.results,
      file,
      command: file && witness.suspect.day.commandFor(file, witness.suspect.params),
    },
  };
}
