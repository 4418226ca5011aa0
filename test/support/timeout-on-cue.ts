import { join } from 'node:path';
import type { Sandbox } from './sandbox.js';

/** A limit that no healthy part reaches, however busy the machine is. */
export const LONG_TIMEOUT = '--timeout 900';

/** A statement for a day: the time limit that is running ends soon after it. */
export const CUE = `require('node:fs').writeFileSync(process.env.TIMEOUT_CUE, '');`;

const PRELOAD = `
const { existsSync, rmSync } = require('node:fs');
const { setTimeout, clearTimeout } = globalThis;
delete process.env.NODE_OPTIONS;

const limits = new Map();
globalThis.setTimeout = (action, ms, ...rest) => {
  const timer = setTimeout(action, ms, ...rest);
  if (ms >= 900_000) limits.set(timer, action);
  return timer;
};
globalThis.clearTimeout = (timer) => (limits.delete(timer), clearTimeout(timer));
setInterval(() => {
  if (!existsSync(process.env.TIMEOUT_CUE)) return;
  rmSync(process.env.TIMEOUT_CUE);
  for (const [timer, action] of limits) (globalThis.clearTimeout(timer), action());
}, 50).unref();
`;

/**
 * Makes `LONG_TIMEOUT` run out on cue. A short limit would stop a hang too, but would also bind the healthy parts of the
 * same command. It gives a function with which the test itself can give the cue.
 */
export function timeOutOnCue(box: Sandbox) {
  box.write('../timeout-on-cue.cjs', PRELOAD);
  box.env.NODE_OPTIONS = `--require ${join(box.base, 'timeout-on-cue.cjs')}`;
  box.env.TIMEOUT_CUE = join(box.base, 'cue');
  return () => box.write('../cue', '');
}
