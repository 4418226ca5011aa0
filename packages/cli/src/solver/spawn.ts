import { spawn, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';

/** Where this tool and others keep the site's cookie. */
const COOKIE_VARIABLES = [
  'AOC_SESSION',
  'ADVENT_OF_CODE_SESSION',
  'AOC_SESSION_KEY',
  'AOC_SESSION_COOKIE',
  'ADVENT_SESSION',
];

/** V8's limit in KiB, below the 8 MiB that a process has by default. */
const USUAL_STACK = 7000;

/**
 * Two things that Node cannot do for itself. A subshell waits on a pipe from the CLI and kills the process
 * group when that closes, so not even a busy loop outlives a CLI that was killed. And `ulimit` gives the stack
 * room for deep recursion. On Windows the system ends a child with its parent.
 */
const POSIX_LAUNCHER = `
(read _ <&4; kill -9 0) >/dev/null 2>&1 3>&- &
ulimit -c 0
stack=${USUAL_STACK}; ulimit -s 65500 2>/dev/null && stack=60000
exec "$0" --stack-size=$stack "$@" 4<&-`;

export function spawnSolver(): ChildProcess {
  const script = join(__dirname, 'launch-solver.cjs');
  const env = withoutCookies(process.env);
  const stdio = ['ignore', 'pipe', 'pipe', 'pipe'] as const;
  return process.platform === 'win32'
    ? spawn(process.execPath, [`--stack-size=${USUAL_STACK}`, script], { env, stdio: [...stdio] })
    : spawn('/bin/sh', ['-c', POSIX_LAUNCHER, process.execPath, script], {
        env,
        stdio: [...stdio, 'pipe'],
        detached: true,
      });
}

/** Ends a solver, and whatever its solution has started. */
export function killSolver(child: ChildProcess): void {
  try {
    if (process.platform === 'win32' || child.pid === undefined) child.kill('SIGKILL');
    else process.kill(-child.pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

function withoutCookies(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const cookies = COOKIE_VARIABLES.flatMap((name) => /[\da-f]{32,}/i.exec(env[name] ?? '') ?? []);
  return Object.fromEntries(
    Object.entries(env).filter(
      ([name, value]) =>
        !COOKIE_VARIABLES.includes(name) && !cookies.some((cookie) => value?.includes(cookie)),
    ),
  );
}
