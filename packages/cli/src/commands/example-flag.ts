import { UsageError } from '../base/usage-error.js';
import type { SelectionFlags } from '../solving/selection.js';

/** Its value is optional, so it takes whatever word follows it, and `readExample` gives back what is a day's. */
export function exampleFlag(describe: string): { type: 'string'; describe: string } {
  return { type: 'string', describe };
}

interface ExampleFlags extends Pick<SelectionFlags, 'year' | 'day'> {
  readonly example?: unknown;
}

/** Tells `2026 1 --example 2`, one example, from `--example 2026 1` and `2026 --example 1`, all of that day's. */
export function readExample({
  year,
  day,
  example,
}: ExampleFlags): Pick<SelectionFlags, 'year' | 'day'> & { example?: number | 'all' } {
  if (example === undefined || example === false || example === 'false')
    return { year, day, example: undefined };
  const given = Array.isArray(example)
    ? example.filter(Boolean)
    : [example].filter((word) => word && word !== 'true');
  if (given.length > 1) throw new UsageError('--example is given more than once. Keep one');
  const word = given[0] as string | undefined;

  if (word === undefined) return { year, day, example: 'all' };
  if (/^(\d{4}|today)/.test(word) && day === undefined) return { year: word, day: year, example: 'all' };
  if (/^\d{4}$/.test(year ?? '') && day === undefined) return { year, day: word, example: 'all' };
  if (!/^[1-9]\d*$/.test(word))
    throw new UsageError(`--example takes an example's number, from 1, not "${word}"`);
  return { year, day, example: Number(word) };
}
