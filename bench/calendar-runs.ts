// The two ways in which the shipped days are timed: all at once from cold, and one at a time warm.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { folderName } from '@adventkit/core/host';
import { aoc, SCRATCH, type Settings, type Tool } from './lab.js';

export const WARM_MS = 150;

/** Each day's answers, under a name such as `2023-04`. */
export type Answers = (day: string) => string;

/** A folder that holds the days' inputs. It also builds the days. */
export function folderOfInputs({ days, inputOf }: Settings): string {
  const root = join(SCRATCH, 'total');
  for (const day of days) cpSync(inputOf(day).path, join(root, 'inputs', `${day.replace('-', '/')}.txt`));
  aoc(['build', '--all']);
  return root;
}

export function runAll(tool: Tool, root: string, ...flags: string[]): Answers {
  const { results } = JSON.parse(tool(['run', '--all', '--json', ...flags], root)) as {
    results: { year: number; day: number; answer?: string }[];
  };
  return (day) => String(results.filter((row) => folderName(row) === day).map(({ answer }) => answer));
}

/** The median time of one day, after it has warmed up. */
export function warmMs(tool: Tool, day: string, input: string): number {
  const flags = ['--input', input, '--variant', 'default', '--time', String(WARM_MS / 1000), '--json'];
  const { results } = JSON.parse(tool(['bench', day, ...flags])) as {
    results: [{ total: { medianNs: number } }];
  };
  return results[0].total.medianNs / 1e6;
}
