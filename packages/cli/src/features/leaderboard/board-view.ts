import { daysIn, labelOf } from '@adventkit/core/host';
import type { Board, Member, MemberDay } from '@adventkit/site';
import { plural } from '../../base/text/quantities.js';
import { bold, cyan, dim, green, oneLine, red, unstyled, yellow } from '../../base/text/style.js';
import { table } from '../../base/text/table.js';
import width from '../../base/text/width.js';
import { starMark } from '../../views/calendar.js';

const LONGEST_NAME = 28;
const SHORTEST_NAME = 8;
/** The chart marks each member with one digit. */
const CHARTED = 9;
const PAINTS = [yellow, cyan, green, red, bold];

/** Ranks, scores and a strip of stars, and then how the leaders got there. */
export function standingsText(board: Board, columns: number): string {
  const { year, members } = board;
  const days = Array.from({ length: daysIn(year) }, (_, index) => index + 1);
  const strip = (member: Member): string => days.map((day) => starMark(starsOn(member, day))).join('');
  const ruler = days
    .map((day) => (day % 5 === 1 ? String(day).padEnd(5) : ''))
    .join('')
    .trimEnd();
  const wide = (member: Member): string[] => [String(member.rank), String(member.score), strip(member)];
  const narrow = (member: Member): string[] => [
    String(member.rank),
    String(member.score),
    yellow(`${member.stars}★`),
  ];
  const hasRoom = columns >= 13 + days.length + SHORTEST_NAME;
  const standings = withNames(
    ['#', 'Score', hasRoom ? ruler : '★'],
    members,
    hasRoom ? wide : narrow,
    columns,
    hasRoom ? [0, 1] : [0, 1, 2],
  );
  return [titleOf(board), standings, ...(members.length > 1 ? [rankChart(members, columns)] : [])]
    .join('\n')
    .trimEnd();
}

/** One day's times from the unlock, the gap between the parts, and the points. */
export function dayText(board: Board, day: number, columns: number): string {
  const dayOf = (member: Member): MemberDay => member.days[day]!;
  const order = (a: MemberDay, b: MemberDay): number =>
    b.points - a.points ||
    (a.part2Seconds ?? Infinity) - (b.part2Seconds ?? Infinity) ||
    a.part1Seconds! - b.part1Seconds!;
  const solvers = board.members
    .filter((member) => member.days[day])
    .sort((a, b) => order(dayOf(a), dayOf(b)));
  if (solvers.length === 0) return `${titleOf(board, day)}\nNobody has a star for this day yet.`;
  const hasGap = columns >= 42 + SHORTEST_NAME;
  const cells = (member: Member): string[] => {
    const { part1Seconds: first, part2Seconds: second, points } = dayOf(member);
    const gap = first !== undefined && second !== undefined ? `+${clockTime(second - first)}` : '';
    return [String(points), clockTime(first), clockTime(second), ...(hasGap ? [dim(gap)] : [])];
  };
  return `${titleOf(board, day)}\n${withNames(['Points', 'Part 1', 'Part 2', ...(hasGap ? ['Gap'] : [])], solvers, cells, columns, [0, 1, 2, 3])}`;
}

/** A column for each day, with the standings after it from the top down. */
function rankChart(members: readonly Member[], columns: number): string {
  const lastDay = Math.max(0, ...members.flatMap((member) => Object.keys(member.days).map(Number)));
  if (lastDay < 2) return '';
  const cell = columns >= 3 + 3 * lastDay ? 3 : columns >= 3 + 2 * lastDay ? 2 : 1;
  const totals = members.map(() => 0);
  const orders = Array.from({ length: lastDay }, (_, index) => {
    members.forEach((member, place) => (totals[place]! += member.days[index + 1]?.points ?? 0));
    return [...members.keys()]
      .filter((place) => totals[place]! > 0)
      .sort((a, b) => totals[b]! - totals[a]! || a - b);
  });
  const markOf = (place: number | undefined): string => {
    if (place === undefined || place >= CHARTED) return dim('·'.padStart(cell));
    return (PAINTS[place] ?? String)(String(place + 1).padStart(cell));
  };
  const ruler = orders
    .map((_, index) => (cell === 3 ? String(index + 1).padStart(3) : String((index + 1) % 10).padStart(cell)))
    .join('');
  const rows = Array.from(
    { length: Math.min(members.length, CHARTED) },
    (_, rank) => dim(`#${rank + 1} `) + orders.map((order) => markOf(order[rank])).join(''),
  );
  return [
    `\n${bold('Ranks after each day')}`,
    dim('Each digit stands for the member on that line of the table.'),
    `   ${dim(ruler)}`,
    ...rows,
  ].join('\n');
}

/** The names go last, where a width that the terminal sees differently can disturb nothing. */
function withNames(
  header: string[],
  members: readonly Member[],
  cellsOf: (member: Member) => string[],
  columns: number,
  alignRight: number[],
): string {
  const [top, ...rows] = table(
    [[...header.map(bold), '|'], ...members.map((member) => [...cellsOf(member), '|'])],
    alignRight,
  )
    .split('\n')
    .map((row) => row.slice(0, -1));
  const room = Math.min(
    Math.max(columns - width(unstyled(top!)), 2),
    columns === Infinity ? Infinity : LONGEST_NAME,
  );
  return [
    top + bold('Name'.slice(0, room)),
    ...rows.map((row, index) => row + nameOf(members[index]!, room)),
  ].join('\n');
}

function nameOf({ id, name }: Member, room: number): string {
  const text = oneLine(unstyled(name ?? `(anonymous #${id})`));
  if (width(text) <= room) return text;
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (width(kept + segment) >= room) break;
    kept += segment;
  }
  return `${kept}…`;
}

function titleOf({ year, members }: Board, day?: number): string {
  return `${bold(day ? labelOf({ year, day }) : String(year))}  ${plural(members.length, 'member')}`;
}

function starsOn(member: Member, day: number): number {
  return (
    Number(member.days[day]?.part1Seconds !== undefined) +
    Number(member.days[day]?.part2Seconds !== undefined)
  );
}

function clockTime(seconds: number | undefined): string {
  if (seconds === undefined) return '';
  const [days, hours] = [Math.floor(seconds / 86_400), Math.floor(seconds / 3600) % 24];
  const rest = [Math.floor(seconds / 60) % 60, seconds % 60].map((amount) => String(amount).padStart(2, '0'));
  return days > 0 ? `${days}d ${hours}h` : [hours, ...rest].join(':');
}
