import { spawn, type ChildProcess } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const ROOT = join(__dirname, '..', '..');

const children: ChildProcess[] = [];
const folders: string[] = [];
afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')));
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 5 })));

/** The source of a day whose data is its lines as integers. */
export function day({
  part1 = 'return data.length;',
  part2 = 'return data[0];',
  top = '',
  members = '',
} = {}) {
  return `import { Solution, todo, inject, injectable, Log } from '@adventkit/core';
${top}
export default class Day extends Solution {
  parse(input) { return input.lines().map((line) => line.int()); }
  part1(data, params) { ${part1} }
  part2(data, params) { ${part2} }
  ${members}
}`;
}

export async function until(condition: () => unknown, describe: () => string = () => String(condition)) {
  for (const deadline = Date.now() + 30_000; !condition();) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${describe()}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

export function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    // A container may have nothing that reaps the dead.
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** A folder in which the built CLI runs with a home of its own, so it can find no cookie and no site but a test's. */
export class Sandbox {
  readonly base = realpathSync(mkdtempSync(join(tmpdir(), 'adventkit-')));
  readonly home = join(this.base, 'home');
  root = join(this.base, 'work');
  bin = join(ROOT, 'bin', 'aoc.cjs');
  env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    SystemRoot: process.env.SystemRoot,
    HOME: this.home,
    USERPROFILE: this.home,
    AOC_BASE_URL: 'http://127.0.0.1:9',
  };

  constructor() {
    mkdirSync(this.root);
    folders.push(this.base);
  }

  static async workspace() {
    const box = new Sandbox();
    expect(await box.aoc('init .')).toMatchObject({ status: 0 });
    return box;
  }

  path(name: string) {
    return join(this.root, name);
  }

  read(name: string) {
    return readFileSync(this.path(name), 'utf8');
  }

  write(name: string, content: string | Uint8Array) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
  }

  /** Writes a plugin such as `2020-01-fast`, and the day's input, which is 5, 6 and 7. */
  plugin(name: string, source = day(), examples: object[] = []) {
    const [year, dd, variant] = name.split('-');
    const aoc = { api: 1, year: Number(year), day: Number(dd), variant, title: 'Test' };
    this.write(`plugins/${name}/package.json`, JSON.stringify({ type: 'module', aoc }));
    this.write(`plugins/${name}/examples.json`, JSON.stringify(examples));
    this.write(`plugins/${name}/src/index.ts`, source);
    if (!existsSync(this.path(`inputs/${year}/${dd}.txt`)))
      this.write(`inputs/${year}/${dd}.txt`, '5\n6\n7\n');
  }

  start(command: string | string[], cwd = '') {
    const args = typeof command === 'string' ? command.split(' ') : command;
    const child = spawn(process.execPath, [this.bin, ...args], { cwd: this.path(cwd), env: this.env });
    children.push(child);
    const seen = { stdout: '', stderr: '', output: '' };
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text) => {
        seen[name] += text;
        seen.output += text;
      });
    }
    child.stdin.on('error', () => {});
    const ended = new Promise<number | null>((resolve) => child.on('close', resolve)).then((status) => ({
      status,
      ...seen,
    }));

    let read = 0;
    /** Waits for output that comes after the last match, and gives all up to its end. */
    const next = async (pattern: RegExp) => {
      await until(
        () => pattern.test(seen.output.slice(read)),
        () => `${pattern} in:\n${seen.output.slice(read)}`,
      );
      const match = pattern.exec(seen.output.slice(read))!;
      return seen.output.slice(read, (read += match.index + match[0].length));
    };
    return { child, ended, next };
  }

  aoc(command: string | string[], { stdin = '' as string | Uint8Array, cwd = '' } = {}) {
    const { child, ended } = this.start(command, cwd);
    child.stdin.end(stdin);
    return ended;
  }

  async json(command: string) {
    const { stdout, status, stderr } = await this.aoc(`${command} --json`);
    return { ...JSON.parse(stdout), status, stderr };
  }

  /** Each row's answer, or its status if it has none. */
  async answers(command: string) {
    return (await this.json(command)).results.map(
      (row: { answer?: string; status: string }) => row.answer ?? row.status,
    );
  }

  async statuses(command: string) {
    return (await this.json(command)).results.map((row: { status: string }) => row.status);
  }
}
