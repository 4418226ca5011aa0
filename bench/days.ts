import { folderOfInputs, runAll, WARM_MS, warmMs, type Answers } from './calendar-runs.js';
import { chartOf, type DayTimes } from './chart.js';
import { aoc, msOf, peakMiB, ratioOf, SCRATCH, write, type Figure, type Settings } from './lab.js';
import { PEER, runPeer } from './peer.js';

/** A day this quick is lost in the start of Node, whatever the peer takes. */
const NEGLIGIBLE_MS = 0.5;

/** `aoc run --all` from cold against the peer, on the same inputs, with the answers compared. */
export async function* total(settings: Settings): AsyncGenerator<Figure> {
  const { days, inputOf } = settings;
  const root = folderOfInputs(settings);
  const inputs = days.map((day): [string, string] => [day, inputOf(day).path]);

  let answersOf: Answers | undefined;
  let theirs: (string | null)[][] = [];
  const peerMs = msOf(() => (theirs = runPeer(inputs).map(({ answers }) => answers)));
  const ours = (...flags: string[]): number => msOf(() => (answersOf = runAll(aoc, root, ...flags)));
  const { ratio, detail } = await ratioOf(5, () => peerMs, ours);
  const differing = days.filter((day, index) => answersOf!(day) !== String(theirs[index]));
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
    const ms = warmMs(aoc, day, path);
    const [peer] = runPeer([[day, path]], 1.5 * WARM_MS);
    return peer!.answers.includes(null) ? [] : [{ day, ms, peerMs: peer!.ms }];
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
    what: 'Peak memory of any day, over 256 MB',
    ratio: (peaks[0]!.mib * 2 ** 20) / 256e6,
    atMost: 1,
    detail,
  };
}
