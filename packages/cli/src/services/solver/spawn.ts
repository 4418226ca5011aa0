import { spawn, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { environment, spawnGroup } from '../process-group.js';

/** V8's limit in KiB, below the 8 MiB that a process has on Windows. */
const WINDOWS_STACK = 7000;

/** Only `ulimit` can give the stack room for deep recursion. V8's limit must stay below whatever it grants. */
const POSIX_LAUNCHER = `
ulimit -c 0
stack=60000
ulimit -s 65500 2>/dev/null || { ulimit -s "$(ulimit -H -s)" 2>/dev/null; stack=$(($(ulimit -s) * 4 / 5)); }
exec "$0" --stack-size=$stack "$@"`;

export function spawnSolver(): ChildProcess {
  const script = join(__dirname, 'launch-solver.cjs');
  const stdio = ['ignore', 'pipe', 'pipe', 'pipe'] as const;
  return process.platform === 'win32'
    ? spawn(process.execPath, [`--stack-size=${WINDOWS_STACK}`, script], {
        env: environment(),
        stdio: [...stdio],
      })
    : spawnGroup(POSIX_LAUNCHER, [process.execPath, script], stdio);
}
