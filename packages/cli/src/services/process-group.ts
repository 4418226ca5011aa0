import { spawn, type ChildProcess, type IOType, type SpawnOptions } from 'node:child_process';

/** Where this tool and others keep the site's cookie. */
const COOKIE_VARIABLES = [
  'AOC_SESSION',
  'ADVENT_OF_CODE_SESSION',
  'AOC_SESSION_KEY',
  'AOC_SESSION_COOKIE',
  'ADVENT_SESSION',
];

/**
 * A subshell waits on a pipe from the CLI and kills the group when that closes, so not even a busy loop outlives a
 * CLI that was killed. On Windows the system ends a child with its parent.
 */
const WATCHDOG = '(read _ <&4; kill -9 0) >/dev/null 2>&1 3>&- &\nexec 4<&-\n';

type Stream = IOType | number;

/** Runs a POSIX shell script as a process group of its own. */
export function spawnGroup(
  script: string,
  args: string[],
  stdio: readonly [Stream, Stream, Stream, Stream],
  place: Pick<SpawnOptions, 'cwd' | 'env'> = {},
): ChildProcess {
  return spawn('/bin/sh', ['-c', WATCHDOG + script, ...args], {
    cwd: place.cwd,
    env: place.env ?? environment(),
    stdio: [...stdio, 'pipe'],
    detached: true,
  });
}

/**
 * Runs a command on Windows. The system ends a child with the CLI, but not a child of cmd.exe. So a command that is
 * only words is started without the shell.
 */
export function spawnOnWindows(command: string, options: SpawnOptions): ChildProcess {
  const words = command.match(/(?:"[^"]*"|[^\s"])+/g) ?? [];
  const [program, ...args] = words.map((word) => word.replaceAll('"', ''));
  const needsShell = /%|""|\\"/.test(command) || /[&|<>^()\n]/.test(command.replace(/"[^"]*"/g, ''));
  if (needsShell || program === undefined) return spawn(command, { ...options, shell: true });
  // It finds a program as cmd.exe does, and runs a .cmd file through that. Only Windows needs to load it.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return (require('cross-spawn') as typeof spawn)(program, args, options);
}

/** Ends a process, and whatever it has started. */
export function killGroup(child: ChildProcess): void {
  try {
    if (child.pid === undefined) child.kill('SIGKILL');
    else if (process.platform === 'win32') killTree(child);
    else process.kill(-child.pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
  // A process that left the group could hold the pipes open for ever.
  setTimeout(() => child.stdio.forEach((stream) => stream?.destroy()), 250).unref();
}

/** Windows has no groups. It finds a process's descendants only while that process lives, so they go first. */
function killTree(child: ChildProcess): void {
  if (child.exitCode !== null || child.signalCode !== null) return;
  // The solver is ended as the CLI exits, when there is no time to wait. A Node process takes its children along.
  if (child.spawnfile === process.execPath) child.kill('SIGKILL');
  else void import('tree-kill').then(({ default: kill }) => kill(child.pid!, () => child.kill('SIGKILL')));
}

/** The environment for a solution, which is the user's without the cookie. */
export function environment(): NodeJS.ProcessEnv {
  const { env } = process;
  const cookies = COOKIE_VARIABLES.flatMap((name) => /[\da-f]{32,}/i.exec(env[name] ?? '') ?? []);
  return Object.fromEntries(
    Object.entries(env).filter(
      ([name, value]) =>
        !COOKIE_VARIABLES.includes(name) && !cookies.some((cookie) => value?.includes(cookie)),
    ),
  );
}
