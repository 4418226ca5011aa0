import { DEFAULT } from '@adventkit/core/host';
import { bar, duration } from '../../base/text/quantities.js';
import { bold, cyan, dim, oneLine, red, unstyled, yellow } from '../../base/text/style.js';
import { indent, table } from '../../base/text/table.js';
import { heading } from '../../views/day-report.js';
import type { Benchmark } from './benchmark.js';
import type { Timing } from './statistics.js';

const LONGEST_BAR = 30;

/** One day's variants side by side, and then as bars if there is a terminal. */
export function benchText(rows: readonly Benchmark[], columns: number): string {
  const first = rows[0]!;
  const timed = rows.filter(({ total }) => total);
  const lines = [
    `${heading({ ...first, variant: undefined })}  ${dim(oneLine(first.input ?? ''))}`.trimEnd(),
  ];

  if (timed.length > 0) {
    const line = (label: string, cell: (row: Benchmark) => string): string[] => [label, ...timed.map(cell)];
    const figures = [
      line('', (row) => bold(nameOf(row))),
      line('parse', ({ parse }) => withSpread(parse)),
      line('part 1', ({ part1 }) => withSpread(part1)),
      line('part 2', ({ part2 }) => withSpread(part2)),
      line('total', ({ total }) => bold(withSpread(total))),
      line('cold', ({ coldNs = 0 }) => duration(coldNs)),
    ];
    lines.push(
      indent(
        table(
          figures,
          timed.map((_, index) => index + 1),
        ),
      ),
    );
  }
  if (timed.length > 1 || (timed.length > 0 && columns < Infinity))
    lines.push('', indent(ranking(timed, columns)));

  for (const row of rows) {
    if (row.error) lines.push(indent(`${red('✗')} ${nameOf(row)}: ${row.error.message}`));
    if (row.warning) lines.push(indent(`${yellow('warning:')} ${nameOf(row)}: ${row.warning}`));
  }
  return lines.join('\n');
}

export function benchMarkdown(rows: readonly Benchmark[]): string {
  const header = ['Day', 'Title', 'Variant', 'Parse', 'Part 1', 'Part 2', 'Total', 'Cold', 'Note'];
  const alignment = header.map((_, column) => (column >= 3 && column <= 7 ? '--:' : '---'));
  const body = rows.map((row) => {
    const note = [comparison(row), row.warning, row.error?.message.split('\n')[0]].filter(Boolean).join('; ');
    const times = [row.parse, row.part1, row.part2, row.total].map(withSpread);
    const cold = row.coldNs ? duration(row.coldNs) : '';
    return [row.year ? `${row.year}/${row.day}` : '', row.title ?? '', nameOf(row), ...times, cold, note].map(
      asMarkdownText,
    );
  });
  return [header, alignment, ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function ranking(timed: readonly Benchmark[], columns: number): string {
  const slowest = Math.max(...timed.map(({ total }) => total!.medianNs));
  const labels = table(timed.map((row) => [nameOf(row), comparison(row)]));
  const room = Math.min(
    LONGEST_BAR,
    columns - 4 - Math.max(...labels.split('\n').map((line) => line.length)),
  );
  if (columns === Infinity || room < 5) return labels;
  const barOf = ({ total }: Benchmark): string =>
    cyan(bar(Math.max(total!.medianNs / slowest, 1 / room), room, ' '));
  return table(timed.map((row) => [nameOf(row), barOf(row), comparison(row)]));
}

function comparison({ ratio, withinNoise }: Benchmark): string {
  if (ratio === undefined) return '';
  if (withinNoise) return 'within the noise';
  return ratio > 1 ? `${ratio.toFixed(1)}× slower` : `${(1 / ratio).toFixed(1)}× faster`;
}

/** The median, and half the distance between the quartiles as a share of it. */
function withSpread(timing: Timing | undefined): string {
  if (!timing) return '';
  const spread = (timing.q3Ns - timing.q1Ns) / 2 / timing.medianNs || 0;
  return `${duration(timing.medianNs)} ±${Math.round(spread * 100)}%`;
}

function nameOf({ variant }: Benchmark): string {
  return oneLine(variant ?? DEFAULT);
}

export function asMarkdownText(text: string): string {
  return unstyled(oneLine(text)).replace(/[\\`*_|<>[\]&~$]/g, '\\$&');
}
