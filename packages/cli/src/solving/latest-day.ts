// Which day a user means who names none, or only its number.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { daysIn, newestPuzzle, unlockTime, type Plugin, type Puzzle } from '@adventkit/core/host';
import { isProgram } from '../services/programs/program-days.js';

const DAY_MS = 86_400_000;

/** The user's day whose source was saved last. */
export function lastSaved(own: readonly Plugin[]): Plugin | undefined {
  const savedAt = (plugin: Plugin): number => {
    const files = isProgram(plugin)
      ? [plugin.program.file!, ...Object.values(plugin.program.partFiles ?? {})]
      : ['index.ts', 'index.js'].map((name) => join(plugin.folder, 'src', name));
    // A fresh clone has all its files from one second, and then the newest day is the likeliest.
    return Math.floor(
      Math.max(...files.map((path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0)) / 2000,
    );
  };
  const times = own.map(savedAt);
  return own[times.lastIndexOf(Math.max(...times))];
}

/** The year that the user is working on: this one during its event, and otherwise that of the day saved last. */
export function currentYear(own: readonly Plugin[], now: number): number {
  return (todays(now) ?? lastSaved(own) ?? newestPuzzle(now)).year;
}

/** The day to make next: today's puzzle, or else the one after the last of the current year. */
export function nextDay(
  own: readonly Plugin[],
  now: number,
  year = currentYear(own, now),
): Puzzle | undefined {
  const days = own.filter((plugin) => plugin.year === year).map(({ day }) => day);
  const today = todays(now);
  if (today?.year === year && !days.includes(today.day)) return today;
  const day = Math.max(0, ...days) + 1;
  return day <= daysIn(year) ? { year, day } : undefined;
}

function todays(now: number): Puzzle | undefined {
  const newest = newestPuzzle(now);
  return now - unlockTime(newest) < DAY_MS ? newest : undefined;
}
