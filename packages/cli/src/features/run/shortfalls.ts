import { labelOf, type Part, type Plugin } from '@adventkit/core/host';
import { wantedParts } from '../../solving/day-runner.js';
import type { Result } from '../../solving/result.js';
import { covers } from '../../solving/selection.js';

/** The answers that `--expect` gave and no part was there to meet. */
export function unmetExpectations(
  results: readonly Result[],
  expected: ReadonlyMap<Part, string> = new Map(),
): string[] {
  return [...expected.keys()]
    .filter((part) => !results.some((result) => result.part === part && result.status !== 'skipped'))
    .map((part) => `--expect was given for part ${part}, which is not written`);
}

/** What `--strict` fails on: each day that was skipped, or lacks a part. */
export function skipsOf(results: readonly Result[], plugins: readonly Plugin[], only?: Part): string[] {
  return plugins.flatMap((plugin) => {
    const own = results.filter((result) => covers(plugin, result));
    const skipped = own.find(({ status }) => status === 'skipped');
    const missing = wantedParts(plugin, only).find((part) => !own.some((row) => row.part === part));
    if (!skipped && !missing) return [];
    const part = skipped ? skipped.part : missing;
    return `--strict: ${labelOf(plugin)}${part ? ` part ${part}` : ''}: ${skipped?.note ?? 'not run'}`;
  });
}
