import { labelOf, type Puzzle } from '@adventkit/core/host';
import { bar, duration } from '../base/text/quantities.js';
import { cyan, dim, green, red, yellow } from '../base/text/style.js';
import { table } from '../base/text/table.js';
import { covers } from '../solving/selection.js';
import { calendarText, yearsOf } from './calendar.js';

export interface DayTime extends Puzzle {
  readonly title?: string;
  readonly ns: number;
  /** It timed out, so its real time is longer. */
  readonly isCutShort?: boolean;
}

const SLOWEST_SHOWN = 5;
const LONGEST_BAR = 30;

/** Each class has a shape as well as a colour, so that the calendar reads in a file too. */
const CLASSES = [
  { below: 1e6, mark: green('·'), name: 'under 1 ms' },
  { below: 1e7, mark: cyan('░'), name: '10 ms' },
  { below: 1e8, mark: yellow('■'), name: '100 ms' },
  { below: Infinity, mark: red('█'), name: 'more' },
];

/** Where the time goes: the slowest days as bars, and a calendar coloured by time. Few days need neither. */
export function timeCharts(days: readonly DayTime[], columns: number): string | undefined {
  if (days.length <= SLOWEST_SHOWN) return undefined;
  const sum = (some: readonly DayTime[]): number => some.reduce((total, { ns }) => total + ns, 0);
  const slowest = days.toSorted((a, b) => b.ns - a.ns).slice(0, SLOWEST_SHOWN);
  const room = Math.max(Math.min(LONGEST_BAR, columns - 26), 1);
  const bars = slowest.map(({ year, day, ns, isCutShort }) => [
    labelOf({ year, day }),
    cyan(bar(Math.max(ns / slowest[0]!.ns, 1 / room), room, ' ')),
    `${isCutShort ? 'over ' : ''}${duration(ns)}`,
    dim(`${Math.round((100 * ns) / sum(days))}%`),
  ]);

  const markOf = (puzzle: Puzzle): string => {
    const { ns, isCutShort } = days.find((day) => covers(puzzle, day)) ?? {};
    if (isCutShort) return red('✗');
    return ns === undefined ? ' ' : CLASSES.find(({ below }) => ns < below)!.mark;
  };
  const calendar = calendarText(yearsOf(days), markOf, (year) =>
    duration(sum(days.filter((day) => day.year === year))),
  );
  const legend = CLASSES.map(({ mark, name }) => `${mark} ${dim(name)}`).join('  ');
  return `${table(bars, [2, 3])}\n\n${calendar}\n      ${legend}`;
}
