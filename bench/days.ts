import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { folderName } from '@adventkit/core/host';
import { chartOf, type DayTimes } from './chart.js';
import { aoc, msOf, peakMiB, ratioOf, SCRATCH, write, type Figure, type Settings } from './lab.js';
import { PEER, runPeer } from './peer.js';

interface Row {
  readonly year: number;
  readonly day: number;
  readonly answer?: string;
}

const WARM_MS = 150;
/** A day this quick is lost in the start of Node, whatever the peer takes. */
const NEGLIGIBLE_MS = 0.5;

/** `aoc run --all` from cold against the peer, on the same inputs, with the answers compared. */
export async function* total({ days, inputOf }: Settings): AsyncGenerator<Figure> {
  const root = join(SCRATCH, 'total');
  const inputs = days.map((day): [string, string] => [day, inputOf(day).path]);
  for (const [day, path] of inputs) cpSync(path, join(root, 'inputs', `${day.replace('-', '/')}.txt`));
  aoc(['build', '--all']);

  let rows: Row[] = [];
  let theirs: (string | null)[][] = [];
  const peerMs = msOf(() => (theirs = runPeer(inputs).map(({ answers }) => answers)));
  const ours = (...flags: string[]): number =>
    msOf(
      () =>
        (rows = (JSON.parse(aoc(['run', '--all', '--json', ...flags], root)) as { results: Row[] }).results),
    );
  const { ratio, detail } = await ratioOf(5, () => peerMs, ours);
  const differing = days.filter((name, index) => {
    const answers = rows.filter((row) => folderName(row) === name).map(({ answer }) => answer);
    return String(answers) !== String(theirs[index]);
  });
  yield {
    what: `aoc run --all on ${days.length} inputs, cold: speed over ${PEER} in one process`,
    ratio,
    atLeast: 5,
    detail: `${detail}; the answers differ on ${differing.join(', ') || 'no day'}`,
  };
  yield {
    what: 'The same with --jobs 1',
    ...(await ratioOf(
      3,
      () => peerMs,
      () => ours('--jobs', '1'),
    )),
  };
}

/** Each day warm against the peer. */
export function* days({ days: names, inputOf, chart }: Settings): Generator<Figure> {
  const times = names.flatMap((day): DayTimes[] => {
    const { path } = inputOf(day);
    const args = [
      'bench',
      day,
      '--input',
      path,
      '--variant',
      'default',
      '--time',
      String(WARM_MS / 1000),
      '--json',
    ];
    const [{ total: ours }] = (JSON.parse(aoc(args)) as { results: [{ total: { medianNs: number } }] })
      .results;
    const [peer] = runPeer([[day, path]], 1.5 * WARM_MS);
    return peer!.answers.includes(null) ? [] : [{ day, ms: ours.medianNs / 1e6, peerMs: peer!.ms }];
  });
  if (times.length === 0) return;
  if (chart) write(chart, chartOf(times));

  const slowness = ({ ms, peerMs }: DayTimes): number => ms / peerMs;
  const list = (some: DayTimes[]): string =>
    some.map((day) => `${day.day} ${slowness(day).toFixed(1)} (${day.ms.toFixed(2)} ms)`).join(', ');
  const worst = times.filter(({ ms }) => ms >= NEGLIGIBLE_MS).sort((a, b) => slowness(b) - slowness(a));
  yield {
    what: `Each of ${times.length} days warm: speed over ${PEER}, the geometric mean`,
    ratio: Math.exp(-times.reduce((sum, day) => sum + Math.log(slowness(day)), 0) / times.length),
    atLeast: 2,
    detail: `${times.filter((day) => slowness(day) < 1).length} are faster than the peer`,
  };
  if (worst[0]) {
    yield {
      what: `The worst day of ${NEGLIGIBLE_MS} ms or more: time over the peer's`,
      ratio: slowness(worst[0]),
      atMost: 3,
      detail: list(worst.slice(0, 8)),
    };
  }
}

export function* memory({ days: names, inputOf }: Settings): Generator<Figure> {
  const peaks = names
    .map((day) => ({
      day,
      mib: peakMiB((env) => aoc(['run', day, '--input', inputOf(day).path], SCRATCH, env)),
    }))
    .sort((a, b) => b.mib - a.mib);
  const detail = peaks
    .slice(0, 5)
    .map(({ day, mib }) => `${day} ${mib.toFixed(0)} MiB`)
    .join(', ');
  yield {
    what: 'Peak memory of any day, over 512 MB',
    ratio: (peaks[0]!.mib * 2 ** 20) / 512e6,
    atMost: 1,
    detail,
  };
}
