// pnpm days [--long | --working] [--json] [YEAR or YEAR-DD ...] holds the shipped days to what every day must do.
// With --working it checks only their workings and mistakes, on as many inputs as --long does.
// It runs their builds on threads of its own, since jest can neither stop a loop nor run one at full speed.
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { isMainThread, parentPort } from 'node:worker_threads';
import { folderName, Registry, type Puzzle } from '@adventkit/core/host';
import { check, type Findings } from './checks.js';
import { ROOT, Subject } from './subject.js';
import { Thread } from './thread.js';

const { plugins } = new Registry([{ path: join(ROOT, 'plugins') }]);

if (isMainThread) await main();
else {
  parentPort!.on('message', async ({ plugin, mode }) => {
    const subject = new Subject(plugin, (trying) => parentPort!.postMessage({ trying }));
    parentPort!.postMessage(await check(subject, plugins, mode));
  });
}

async function main() {
  const { values, positionals } = parseArgs({
    options: { long: { type: 'boolean' }, working: { type: 'boolean' }, json: { type: 'boolean' } },
    allowPositionals: true,
  });
  const chosen = plugins.filter(
    (plugin) => positionals.length === 0 || positionals.some((name) => folderName(plugin).startsWith(name)),
  );
  const selectionOf = ({ year, day }: Puzzle) =>
    positionals.includes(folderName({ year, day })) ? `${year}/${day}` : `${year}`;
  for (const selection of positionals.length > 0 ? new Set(chosen.map(selectionOf)) : ['--all']) {
    const args = [join(ROOT, 'bin', 'aoc.cjs'), 'build', selection];
    if (spawnSync(process.execPath, args, { cwd: ROOT, stdio: ['ignore', 'ignore', 2] }).status !== 0)
      process.exit(1);
  }

  const report: Record<string, Findings> = {};
  const queue = chosen.values();
  const serve = async () => {
    const thread = new Thread();
    for (const plugin of queue) {
      const name = folderName(plugin);
      report[name] = await thread.check(plugin, values.working ? 'working' : values.long ? 'long' : 'short');
      if (!values.json) for (const fault of report[name].faults) console.log(`${name}: ${fault}`);
    }
    await thread.close();
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), 4) }, serve));

  const failed = Object.values(report).filter(({ faults }) => faults.length > 0).length;
  const total = (key: 'asked' | 'answered') =>
    Object.values(report).reduce((sum, { peer }) => sum + (peer?.[key] ?? 0), 0);
  const peer = values.long ? `. The peer answered ${total('answered')} of ${total('asked')} questions` : '';
  console.log(
    values.json ? JSON.stringify(report) : `${chosen.length - failed} days hold, ${failed} do not${peer}`,
  );
  process.exitCode = failed > 0 || chosen.length === 0 ? 1 : 0;
}
