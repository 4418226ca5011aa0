// Makes the README's recordings. It types into the real CLI in a terminal, and needs tmux and Python.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { animation } from './terminal-svg.js';

const ROOT = dirname(import.meta.dirname);
const COLUMNS = 100;
const folder = mkdtempSync(join(tmpdir(), 'adventkit-recording-'));
const at = (path) => join(folder, path);

mkdirSync(at('bin'));
writeFileSync(at('bin/aoc'), `#!/bin/sh\nexec "${process.execPath}" "${ROOT}/bin/aoc.cjs" "$@"\n`, {
  mode: 0o755,
});
// With a home of its own it finds no cookie, and so requests nothing.
const env = { PATH: `${at('bin')}:${process.env.PATH}`, HOME: folder, LANG: 'C.UTF-8', PS1: '$ ' };
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, env, encoding: 'utf8' });
const tmux = (...args) => run('tmux', '-u', '-S', at('tmux'), ...args);

/** @param play Gets `type`, and `show`, which waits for a text and then holds the screen for some seconds. */
async function record(name, rows, play) {
  tmux('new-session', '-d', '-x', String(COLUMNS), '-y', String(rows), 'PS1="$ " sh');
  const frames = [];
  const show = async (pattern, seconds, caption = '') => {
    for (const deadline = Date.now() + 120_000; !pattern.test(tmux('capture-pane', '-p')); await sleep(50))
      if (Date.now() > deadline)
        throw new Error(`${pattern} did not appear in:\n${tmux('capture-pane', '-p')}`);
    frames.push({ screen: tmux('capture-pane', '-p', '-e'), seconds, caption });
  };
  const type = async (command) => {
    tmux('send-keys', '-l', command);
    await show(new RegExp(`\\$ ${command}`), 1.5);
    tmux('send-keys', 'Enter');
  };
  try {
    await show(/\$/, 0.5);
    await play({ type, show });
  } finally {
    tmux('kill-server');
  }
  writeFileSync(join(ROOT, 'docs', `${name}.svg`), animation(frames, COLUMNS, rows));
}

try {
  writeFileSync(at('input.txt'), run('aoc', 'generate', '2024', '2', '--seed', '3'));
  writeFileSync(at('day2.py'), readFileSync(join(ROOT, 'docs/samples/day2.py')));
  await record('compare', 28, async ({ type, show }) => {
    await type('aoc compare 2024 2 day2.py');
    await show(/Looking for/, 2);
    await show(/To run it/, 9);
  });

  run('aoc', 'init', '.');
  run('aoc', 'new', '2024', '2', '--short');
  writeFileSync(at('inputs/2024/02.txt'), readFileSync(at('input.txt')));
  const example = { text: '1 2 4 7\n9 1 2 3\n5 5 5 5', part1: 1, part2: 2 };
  writeFileSync(at('plugins/2024-02/examples.json'), JSON.stringify([example]));
  const right = readFileSync(join(ROOT, 'plugins/2024-02-short/src/index.ts'), 'utf8');
  const save = (source) => writeFileSync(at('plugins/2024-02/src/index.ts'), source);
  await record('watch', 14, async ({ type, show }) => {
    await type('aoc watch');
    await show(/not written[^]*q quit/, 2.5, 'A new day');
    save(right.replace('(_, i) => isSafe', '(_, i) => i > 0 && isSafe'));
    await show(/An example fails[^]*q quit/, 3.5, 'Saved with a mistake in part 2');
    save(right);
    await show(/✓ 2[^]*q quit/, 5, 'Saved again');
  });
} finally {
  rmSync(folder, { recursive: true });
}
