import type { Part } from '@adventkit/core/host';
import { dim } from '../../base/text/style.js';
import { table } from '../../base/text/table.js';
import type { Result } from '../../solving/result.js';
import { describeProblem, mark, warningText } from '../../views/day-report.js';
import { resultFor, type Run } from './run.js';

function cellOf(result: Result | undefined): string {
  return result?.isHidden ? dim('  hidden (--reveal)') : result ? mark(result) : '';
}

/** A row for each side and a column for each part, with any errors and warnings below. */
export function answersText(runs: readonly Run[], wanted: readonly Part[]): string {
  const parts = wanted.filter((part) => runs.some((run) => resultFor(run, part)));
  const rows = runs.map((run) => [run.name, ...parts.map((part) => cellOf(resultFor(run, part)))]);
  const problems = runs.flatMap(({ name, results }) =>
    results
      .filter(({ part }) => !part || wanted.includes(part))
      .flatMap(({ error, warnings = [] }) => [
        ...(error ? [`${name}: ${describeProblem(error)}`] : []),
        ...warnings.map(warningText),
      ]),
  );
  return [table([['', ...parts.map((part) => dim(`  part ${part}`))], ...rows]), ...new Set(problems)].join(
    '\n',
  );
}
