import { groupBy } from '../base/group-by.js';
import { dim, oneLine } from '../base/text/style.js';
import { table } from '../base/text/table.js';
import type { Result } from '../solving/result.js';
import { verdict, warningText } from './day-report.js';

/** All the verdicts of one day's run together, a line for each input, for when printing has come between them. */
export function verdictsText(results: readonly Result[]): string {
  const rows = groupBy(
    results.filter(({ part, input }) => part && input),
    ({ input }) => input!,
  ).map((group) => [
    dim(oneLine(group[0]!.input!)),
    ...([1, 2] as const).map((part) =>
      group
        .filter((result) => result.part === part)
        .map(verdict)
        .join(),
    ),
  ]);
  const warnings = new Set(results.flatMap((result) => result.warnings ?? []));
  return [table(rows), ...[...warnings].map(warningText)].join('\n');
}
