import type { Plugin } from '@adventkit/core/host';

/** Each job is a process, with the memory of its day. */
const MOST_JOBS = 4;

/** How many days run at once. A user's run one at a time: they may share files, and their times matter to their author. */
export function usualJobs(
  plugins: readonly Pick<Plugin, 'shipped'>[],
  cores = process.getBuiltinModule('node:os').availableParallelism(),
): number {
  return plugins.every(({ shipped }) => shipped) ? Math.min(cores, MOST_JOBS) : 1;
}
