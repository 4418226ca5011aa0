import { labelOf, partsOf, type Puzzle } from '@adventkit/core/host';
import { groupBy } from '../../base/group-by.js';
import { duration } from '../../base/text/quantities.js';
import { bold, dim, oneLine, red } from '../../base/text/style.js';
import { indent, table } from '../../base/text/table.js';
import type { Terminal } from '../../services/terminal.js';
import { hasTimeout, isFailure, NO_INPUT, totalNs, type Result } from '../../solving/result.js';
import { covers } from '../../solving/selection.js';
import { starsText, yearsOf } from '../../views/calendar.js';
import { describeProblem, heading, mark, pictures, verdict, warningText } from '../../views/day-report.js';
import { timeCharts, type DayTime } from '../../views/time-charts.js';

const LONGEST_ANSWER = 24;
/** With more rows than this, those that tell nothing new give way to a calendar. */
const SCREENFUL = 60;

/** Prints many days: a row for each input, where the time went, a tally, and then what went wrong. */
export function printSummary(terminal: Terminal, results: readonly Result[]): void {
  const groups = groupBy(results, ({ year, day, variant, folder, input }) =>
    [year, day, variant, folder, input].join('\0'),
  );
  const hasExamples = results.some((result) => result.example);
  const isLong = groups.length > SCREENFUL;
  const shown = isLong ? groups.filter(([first]) => first!.note !== NO_INPUT) : groups;

  if (isLong && hasExamples && yearsOf(results).length > 1) terminal.print(starsOfExamples(results));
  else if (shown.length > 0) terminal.print(answersTable(shown, hasExamples, terminal.columns));
  const charts = hasExamples ? undefined : timeCharts(timesOf(groups), terminal.columns);
  if (charts) terminal.print(`\n${charts}\n`);
  terminal.print(tally(results));

  for (const group of groups) {
    const details = group.flatMap((result) => [
      ...(isFailure(result) ? [failureText(result)] : []),
      ...(result.warnings ?? []).map(warningText),
    ]);
    const title = `${heading(group[0]!)}  ${dim(oneLine(group[0]!.input ?? ''))}`.trimEnd();
    if (details.length > 0) terminal.note(`\n${title}\n${indent([...new Set(details)].join('\n'))}`);
  }
}

function answersTable(groups: readonly Result[][], hasExamples: boolean, columns: number): string {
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
  const total = [bold('Total'), ...header.slice(2).map(() => ''), bold(timeOf(groups.flat()))];

  // On a narrow terminal the titles go, so that rows do not wrap.
  const all = [header.map(bold), ...rows, total];
  const full = table(all, [header.length - 1]);
  const fits = full.indexOf('\n') - header.length * 2 <= columns;
  return fits
    ? full
    : table(
        all.map((row) => row.toSpliced(1, 1)),
        [header.length - 2],
      );
}

/** A star for each part whose examples pass. A year's last star comes with the one before it. */
function starsOfExamples(results: readonly Result[]): string {
  const rowsOf = (puzzle: Puzzle): Result[] => results.filter((result) => covers(puzzle, result));
  const starsOf = (puzzle: Puzzle): number => {
    const rows = rowsOf(puzzle);
    const parts = partsOf(puzzle).filter((part) =>
      rows.some((row) => row.part === part && row.status === 'correct'),
    );
    return rows.some(isFailure) ? 0 : (2 * parts.length) / partsOf(puzzle).length;
  };
  const calendar = starsText(yearsOf(results), starsOf, (puzzle) =>
    rowsOf(puzzle).some(isFailure) ? red('✗') : undefined,
  );
  return `${calendar}\n${dim('      ★ the examples of both parts pass  ☆ of one')}\n`;
}

function timesOf(groups: readonly Result[][]): DayTime[] {
  return groups.flatMap((group) => {
    const { year, day } = group[0]!;
    return year && day && totalNs(group) > 0
      ? { year, day, ns: totalNs(group), isCutShort: hasTimeout(group) }
      : [];
  });
}

function failureText(result: Result): string {
  return result.error
    ? describeProblem(result.error)
    : [`part ${result.part} ${verdict(result)}`, ...pictures(result)].join('\n');
}

function shortened(result: Result): Result {
  const { answer = '' } = result;
  const isLong = answer.length > LONGEST_ANSWER && !answer.includes('\n');
  return isLong ? { ...result, answer: `${answer.slice(0, LONGEST_ANSWER - 1)}…` } : result;
}

function timeOf(results: readonly Result[]): string {
  const ns = totalNs(results);
  return ns > 0 ? `${hasTimeout(results) ? 'over ' : ''}${duration(ns)}` : '';
}

function tally(results: readonly Result[]): string {
  const statuses = ['correct', 'solved', 'wrong', 'error', 'timeout', 'skipped'];
  const isAllMissing = results.every(({ status, note }) => status !== 'skipped' || note === NO_INPUT);
  const names: Record<string, string> = {
    solved: 'solved with no known answer',
    skipped: isAllMissing ? `skipped: ${NO_INPUT}` : 'skipped',
  };
  return statuses
    .map((status) => [results.filter((result) => result.status === status).length, status] as const)
    .filter(([count]) => count > 0)
    .map(([count, status]) => `${count} ${names[status] ?? status}`)
    .join(', ');
}
