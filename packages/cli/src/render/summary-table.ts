import { labelOf } from '@adventkit/core/host';
import { groupBy } from '../group-by.js';
import { isFailure, totalNs, type Result } from '../run/result.js';
import { describeProblem, heading, mark, pictures, verdict } from './day-report.js';
import { duration } from './quantities.js';
import { bold, dim, oneLine } from './style.js';
import { indent, table } from './table.js';
import type { Terminal } from './terminal.js';

const LONGEST_ANSWER = 24;

/** Prints many days: a row for each input, a total, and then what went wrong. */
export function printSummary(terminal: Terminal, results: readonly Result[]): void {
  const groups = groupByInput(results);
  const hasExamples = results.some((result) => result.example);
  const header = ['Day', 'Title', ...(hasExamples ? ['Input'] : []), '  Part 1', '  Part 2', 'Time'];
  const rows = groups.map((group) => {
    const { year, day, variant, title = '', example, folder = '' } = group[0]!;
    const cell = (part: number): string => {
      const result = group.find((candidate) => (candidate.part ?? 1) === part);
      return result ? mark(shortened(result)) : '';
    };
    const label = oneLine(year && day ? labelOf({ year, day, variant }) : folder);
    const input = hasExamples ? [example ? `example ${example}` : ''] : [];
    return [label, oneLine(title), ...input, cell(1), cell(2), dim(timeOf(group))];
  });
  const total = [bold('Total'), ...header.slice(2).map(() => ''), bold(timeOf(results))];

  // On a narrow terminal the titles go, so that rows do not wrap.
  const all = [header.map(bold), ...rows, total];
  const full = table(all, [header.length - 1]);
  const fits = full.indexOf('\n') - header.length * 2 <= terminal.columns;
  terminal.print(
    fits
      ? full
      : table(
          all.map((row) => row.toSpliced(1, 1)),
          [header.length - 2],
        ),
  );
  terminal.print(tally(results));

  for (const group of groups.filter((group) => group.some(isFailure))) {
    const details = group.filter(isFailure).map((result) => {
      if (result.error) return describeProblem(result.error);
      return [`part ${result.part} ${verdict(result)}`, ...pictures(result)].join('\n');
    });
    const title = `${heading(group[0]!)}  ${dim(oneLine(group[0]!.input ?? ''))}`.trimEnd();
    terminal.note(`\n${title}\n${indent([...new Set(details)].join('\n'))}`);
  }
}

function groupByInput(results: readonly Result[]): Result[][] {
  return groupBy(results, ({ year, day, variant, folder, input }) =>
    [year, day, variant, folder, input].join('\0'),
  );
}

function shortened(result: Result): Result {
  const { answer = '' } = result;
  const isLong = answer.length > LONGEST_ANSWER && !answer.includes('\n');
  return isLong ? { ...result, answer: `${answer.slice(0, LONGEST_ANSWER - 1)}…` } : result;
}

function timeOf(results: readonly Result[]): string {
  const ns = totalNs(results);
  return ns > 0 ? duration(ns) : '';
}

function tally(results: readonly Result[]): string {
  const statuses = ['correct', 'solved', 'wrong', 'error', 'timeout', 'skipped'];
  return statuses
    .map((status) => [results.filter((result) => result.status === status).length, status] as const)
    .filter(([count]) => count > 0)
    .map(([count, status]) => `${count} ${status === 'solved' ? 'solved with no known answer' : status}`)
    .join(', ');
}
