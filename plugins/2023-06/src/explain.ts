import { working, type Show } from '@adventkit/core';
import { exactProduct, firstWhere, zip } from '@adventkit/lib';
import Day from './index.js';

/** The distance rises until half time and then falls as it rose, so the first winning hold gives the last. */
function waysToWin(time: number, record: bigint, show: Show): number {
  show.limit(time, Number.MAX_SAFE_INTEGER, 'milliseconds');
  const distance = (hold: number): bigint => BigInt(hold) * BigInt(time - hold);
  const shortest = firstWhere(0, Math.floor(time / 2) + 1, (hold) => distance(hold) > record);
  if (shortest === undefined) {
    show.note(`No hold beats ${record} in the race of ${time} milliseconds.`);
    return 0;
  }
  const longest = time - shortest;
  const ways = longest - shortest + 1;
  show.row({
    time,
    record,
    'shortest hold that wins': shortest,
    goes: distance(shortest),
    'longest hold': longest,
    ways,
  });
  return ways;
}

export default working(Day, {
  part1: (sheet, show) =>
    exactProduct(zip(sheet.times, sheet.records), ([time, record]) =>
      waysToWin(Number(time), BigInt(record), show),
    ),
  part2: (sheet, show) => waysToWin(Number(sheet.times.join('')), BigInt(sheet.records.join('')), show),
});
