import { add, working, type Integer, type Show } from '@adventkit/core';
import { Counter, DefaultMap, exactSum } from '@adventkit/lib';
import Day from './index.js';

function change(stone: bigint): bigint[] {
  const digits = String(stone);
  if (stone === 0n) return [1n];
  if (digits.length % 2 === 1) return [stone * 2024n];
  return [BigInt(digits.slice(0, digits.length / 2)), BigInt(digits.slice(digits.length / 2))];
}

/** Stones with one number all change alike, so it is enough to know how many there are of each. */
function stonesAfter(start: bigint[], show: Show, blinks: number): Integer {
  let stones = new Map<bigint, Integer>(new Counter(start));
  let line = start;
  for (let blink = 1; blink <= blinks; blink++) {
    const next = new DefaultMap<bigint, Integer>(() => 0);
    for (const [stone, copies] of stones)
      for (const changed of change(stone)) next.set(changed, add(next.get(changed), copies));
    stones = next;
    line = line.flatMap(change).slice(0, 10);
    show.row({
      blink,
      stones: exactSum(stones.values()),
      different: stones.size,
      'the first of them': line.join(' '),
    });
  }
  return exactSum(stones.values());
}

export default working(Day, {
  parse: (input) => input.text.match(/\d+/g)!.map(BigInt),
  part1: (stones, show) => stonesAfter(stones, show, 25),
  part2: (stones, show) => stonesAfter(stones, show, 75),
});
