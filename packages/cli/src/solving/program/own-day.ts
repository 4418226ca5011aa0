const DAY_HEADING = /^\W*(?:20\d\d\W+)?day[ _#]*(\d+)\b/i;
const LAST_DAY = 25;

/**
 * What a program that solves several days in one run prints for one of them: each line that starts with that day's
 * number, and the lines below it. Any other output stays whole.
 */
export function ownDayIn(output: string, day: number): string {
  const lines = output.split('\n');
  const headings = lines.map((line) => DAY_HEADING.exec(line)?.[1]);
  const days = headings.filter((heading) => heading !== undefined).map(Number);
  // Two headings may be one day's parts, of which one has a stale label. A puzzle's own days go past the calendar's.
  if (days.length <= 2 || !days.includes(day) || days.some((each) => each > LAST_DAY)) return output;
  let current = day;
  return lines.filter((_, row) => (current = Number(headings[row] ?? current)) === day).join('\n');
}
