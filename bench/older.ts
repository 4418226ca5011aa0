import { execFileSync, execSync } from 'node:child_process';
import { join } from 'node:path';
import { folderOfInputs, runAll, warmMs } from './calendar-runs.js';
import {
  aoc,
  msOf,
  ratioOf,
  ROOT,
  SCRATCH,
  toolAt,
  write,
  type Figure,
  type Settings,
  type Tool,
} from './lab.js';

/** The present code against an older commit's, on the same inputs. The two take turns, so a busy machine slows both. */
export async function* older(settings: Settings): AsyncGenerator<Figure> {
  const { against, days, inputOf, table } = settings;
  if (!against) return;
  const old = install(against.commit, against.node);
  const version = execFileSync(against.node, ['--version'], { encoding: 'utf8' }).trim();
  const name = `${against.commit} on Node ${version}`;

  const root = folderOfInputs(settings);
  const [theirs, ours] = [runAll(old, root), runAll(aoc, root)];
  const differing = days.filter((day) => theirs(day) !== ours(day));
  const cold = (tool: Tool) => (): number => msOf(() => runAll(tool, root));
  const { ratio, detail } = await ratioOf(7, cold(old), cold(aoc));
  yield {
    what: `aoc run --all on ${days.length} inputs, cold: speed over ${name}`,
    ratio,
    detail: `${detail}; the answers differ on ${differing.join(', ') || 'no day'}`,
  };

  const gains = days
    .map((day) => {
      const [oldMs, ms] = [warmMs(old, day, inputOf(day).path), warmMs(aoc, day, inputOf(day).path)];
      return { day, oldMs, ms, gain: oldMs / ms };
    })
    .sort((a, b) => a.gain - b.gain);
  if (table) write(table, `day\told ms\tms\n${gains.map((g) => `${g.day}\t${g.oldMs}\t${g.ms}\n`).join('')}`);
  const least = gains.slice(0, 8).map(({ day, gain }) => `${day} ${gain.toFixed(2)}`);
  yield {
    what: `Each of ${days.length} days warm: speed over ${name}, the geometric mean`,
    ratio: Math.exp(gains.reduce((sum, { gain }) => sum + Math.log(gain), 0) / gains.length),
    detail: `the least are ${least.join(', ')}`,
  };
}

/** Checks a commit out in the scratch folder, where installing also builds it. */
function install(commit: string, node: string): Tool {
  const folder = join(SCRATCH, 'older');
  const git = (cwd: string, ...args: string[]): string =>
    execFileSync('git', args, { cwd, encoding: 'utf8' }).trim();
  git(SCRATCH, 'clone', '--quiet', '--shared', '--no-checkout', ROOT, folder);
  git(folder, 'checkout', '--quiet', '--detach', git(ROOT, 'rev-parse', '--verify', `${commit}^{commit}`));
  execSync('pnpm install --frozen-lockfile', { cwd: folder });
  const tool = toolAt(folder, node);
  tool(['build', '--all']);
  return tool;
}
