import { working, type Show } from '@adventkit/core';
import Day from './index.js';

const SHOWN = 40;

/** The length of a text once it is decompressed. In version two, a marker's data is decompressed in its turn. */
function lengthOf(text: string, show: Show, isVersionTwo: boolean, depth = 0): bigint {
  let length = 0n;
  for (let rest = text; rest !== '';) {
    const [start, taken, copies] = /^(?:\((\d+)x(\d+)\)|[^(]+)/.exec(rest)!;
    const end = start.length + Number(taken ?? 0);
    const data = taken ? rest.slice(start.length, end) : start;
    const each =
      isVersionTwo && data.includes('(') ? lengthOf(data, show, true, depth + 1) : BigInt(data.length);
    const gives = each * BigInt(copies ?? 1);
    const shown = data.length > SHOWN ? `${data.slice(0, SHOWN)}…` : data;
    show.row({
      ...(isVersionTwo && { depth }),
      marker: taken && start,
      data: shown,
      'one copy': each,
      gives,
    });
    length += gives;
    rest = rest.slice(end);
  }
  return length;
}

export default working(Day, {
  part1: ({ text }, show) => lengthOf(text, show, false),
  part2({ text }, show) {
    show.note(
      'A marker comes after those in its data, which are one deeper. The rows of depth 0 make the total.',
    );
    return lengthOf(text, show, true);
  },
});
