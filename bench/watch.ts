import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { smallDay, workspaceOf } from './calendar.js';
import { BIN, ENV, ratioOf, write, type Figure } from './lab.js';

/** From writing a small day's source to reading part 2's new answer to the real input. */
export async function* watch(): AsyncGenerator<Figure> {
  const root = workspaceOf('watch', 1);
  const child = spawn(process.execPath, [BIN, 'watch', '2015', '1'], { cwd: root, env: ENV });
  const printed = (text: string): Promise<void> =>
    new Promise((resolve) => {
      const listen = (chunk: Buffer): void => {
        if (!chunk.includes(text)) return;
        child.stdout.off('data', listen);
        resolve();
      };
      child.stdout.on('data', listen);
    });

  let answer = 7_000_000;
  const save = async (): Promise<number> => {
    await sleep(150);
    const start = performance.now();
    write(join(root, 'plugins', '2015-01', 'src', 'index.ts'), smallDay(++answer));
    await printed(String(answer));
    const ms = performance.now() - start;
    await sleep(150);
    return ms;
  };

  try {
    await printed('Watching');
    yield { what: 'Save to answer in aoc watch, over node -e 0', atMost: 2.5, ...(await ratioOf(21, save)) };
  } finally {
    child.kill();
  }
}
