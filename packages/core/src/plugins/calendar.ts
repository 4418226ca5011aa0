export type Part = 1 | 2;

export interface Puzzle {
  readonly year: number;
  readonly day: number;
}

const FIRST_YEAR = 2015;
const LAST_YEAR = 9999;
const FIRST_SHORT_YEAR = 2025;

export function daysIn(year: number): number {
  return year < FIRST_SHORT_YEAR ? 25 : 12;
}

/** A year's last day has one puzzle: its second star is for having all the others. */
export function partsOf({ year, day }: Puzzle): Part[] {
  return day === daysIn(year) ? [1] : [1, 2];
}

/** Midnight at UTC−5, in milliseconds since the epoch. */
export function unlockTime({ year, day }: Puzzle): number {
  return Date.UTC(year, 11, day, 5);
}

/** Why there is no such year or day, if there is none. */
export function calendarFault(year: number, day?: number): string | undefined {
  if (!Number.isInteger(year) || year < FIRST_YEAR || year > LAST_YEAR) {
    return `there is no Advent of Code ${year}: years have four digits and start at ${FIRST_YEAR}`;
  }
  if (day !== undefined && (!Number.isInteger(day) || day < 1 || day > daysIn(year))) {
    return `there is no day ${day} in ${year}, which has days 1 to ${daysIn(year)}`;
  }
  return undefined;
}

/** The last puzzle that has unlocked by this time. */
export function newestPuzzle(now: number): Puzzle {
  const thisYear = new Date(now).getUTCFullYear();
  const year = now < unlockTime({ year: thisYear, day: 1 }) ? thisYear - 1 : thisYear;
  return {
    year,
    day: Math.min(Math.floor((now - unlockTime({ year, day: 1 })) / 86_400_000) + 1, daysIn(year)),
  };
}
