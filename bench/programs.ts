import { spawn } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { aoc, BIN, ENV, msOf, ratioOf, SCRATCH, write, type Figure } from './lab.js';

/** It solves 2019/1 in about a millisecond, so nearly all of a run's time is the runner's. */
const AWK = `{ f = int($1 / 3) - 2; one += f; for (; f > 0; f = int(f / 3) - 2) two += f }
END { print "Part 1: " one + 0; print "Part 2: " two + 0 }`;

/** What the runner adds to a program in another language. */
export async function* programs(): AsyncGenerator<Figure> {
  const root = join(SCRATCH, 'programs');
  const entry = { file: '{year}/{day}.awk', with: 'awk -f {file} {}' };
  write(join(root, 'adventkit.json'), JSON.stringify({ format: 1, programs: [entry] }));
  write(join(root, '2019', '1.awk'), AWK);
  write(join(root, 'inputs', '2019', '01.txt'), aoc(['generate', '2019', '1']));

  yield {
    what: 'aoc run on a program of 1 ms, over node -e 0',
    atMost: 3,
    ...(await ratioOf(21, () => msOf(() => aoc(['run', '2019', '1'], root)))),
  };
  yield await saveToStart(root);

  const hunt = ['compare', '2019', '1', '--json', '--with', 'awk -f 2019/1.awk {}'];
  const startMs = msOf(() => aoc(hunt, root));
  let tries = 0;
  const ms =
    msOf(
      () => (tries = (JSON.parse(aoc([...hunt, '--hunt'], root)) as { hunt: { tries: number } }).hunt.tries),
    ) - startMs;
  const rate = (1000 * tries) / ms;
  yield {
    what: 'Inputs that aoc compare tries in a second on 2019/1, over 120',
    atLeast: 1,
    ratio: rate / 120,
    detail: `${rate.toFixed(0)} a second`,
  };
}

/** From writing the source until the program has made a file. */
async function saveToStart(root: string): Promise<Figure> {
  const mark = join(SCRATCH, 'started');
  const source = (version: number): string =>
    `BEGIN { printf "" > "${mark}" } END { print "Part 1: ${version}" }`;
  write(join(root, '2019', '2.awk'), source(0));
  write(join(root, 'inputs', '2019', '02.txt'), '1\n');
  const child = spawn(process.execPath, [BIN, 'watch', '2019', '2'], {
    cwd: root,
    env: ENV,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const started = async (): Promise<void> => {
    while (!existsSync(mark)) await sleep(1);
  };

  let version = 0;
  const save = async (): Promise<number> => {
    await sleep(300);
    rmSync(mark);
    const start = performance.now();
    write(join(root, '2019', '2.awk'), source(++version));
    await started();
    return performance.now() - start;
  };
  try {
    await started();
    return {
      what: 'Save to a program’s start in aoc watch, over 50 ms',
      atMost: 1,
      ...(await ratioOf(21, save, () => 50)),
    };
  } finally {
    child.kill();
  }
}
