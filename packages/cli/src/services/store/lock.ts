import { mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { Fault, hasCode, messageOf } from '@adventkit/core/host';
import { displayPath } from '../../base/display-path.js';

/** After this long without a sign of life, a lock's holder counts as killed. */
const STALE_LOCK_MS = 4000;

export async function withLock<Value>(path: string, action: () => Promise<Value>): Promise<Value> {
  const release = await acquire(path);
  try {
    return await action();
  } finally {
    await release().catch(() => {});
  }
}

async function acquire(path: string): Promise<() => Promise<void>> {
  const { lock } = await import('proper-lockfile');
  const lockfilePath = `${path}.lock`;
  let seen: { stamp?: number; at: number } = { at: performance.now() };
  for (;;) {
    try {
      mkdirSync(dirname(path), { recursive: true });
      return await lock(path, {
        lockfilePath,
        realpath: false,
        stale: STALE_LOCK_MS,
        update: 1000,
        onCompromised: () => {},
      });
    } catch (error) {
      if (!hasCode(error, 'ELOCKED'))
        throw new Fault(`cannot write to ${displayPath(dirname(path))}: ${messageOf(error)}`);
    }
    // A lock that is dated in the future never looks old. But a living holder renews it, whatever the clocks say.
    const stamp = statSync(lockfilePath, { throwIfNoEntry: false })?.mtimeMs;
    if (stamp !== seen.stamp) seen = { stamp, at: performance.now() };
    else if (performance.now() - seen.at > STALE_LOCK_MS)
      rmSync(lockfilePath, { recursive: true, force: true });
    await new Promise((resolve) => setTimeout(resolve, 10 + Math.random() * 40));
  }
}
