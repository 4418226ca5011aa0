import { add, multiply, type Integer } from '@adventkit/core';
import { bitCount } from '@adventkit/lib/numbers';
import type { Panel } from './panel.js';

/** What is left to add to the counters, in units of the next binary digit. */
interface Remainder {
  readonly left: number[];
  presses: Integer;
}

/** The fewest presses that bring the counters to these joltages, settled from the lowest binary digit up. */
export function fewestPresses(panel: Panel, joltages: number[]): Integer | undefined {
  const feeders = joltages.map((_, counter) => panel.wiredTo(counter));
  // What two remainders leave on a counter differs by a carry, which is at most its number of buttons.
  const radices = feeders.map((buttons) => bitCount(buttons) + 1);
  const hasNumberKeys = Number.isSafeInteger(radices.reduce((keys, radix) => keys * radix, 1));
  const halved = joltages.slice();
  let remainders: Remainder[] = [{ left: joltages, presses: 0 }];
  for (let unit = 1, most = Math.max(...joltages); unit <= most; unit *= 2) {
    const next = new Map<number | string, Remainder>();
    for (const { left, presses } of remainders) {
      for (const buttons of panel.waysToLight(oddOnes(left))) {
        if (!pressAndHalve(left, buttons, feeders, halved)) continue;
        const key = hasNumberKeys ? keyOf(halved, radices) : halved.join();
        const total = add(presses, multiply(unit, bitCount(buttons)));
        const known = next.get(key);
        if (!known) next.set(key, { left: halved.slice(), presses: total });
        else if (total < known.presses) known.presses = total;
      }
    }
    remainders = [...next.values()];
  }
  return remainders[0]?.presses;
}

function oddOnes(counters: number[]): number {
  let mask = 0;
  for (let counter = 0; counter < counters.length; counter++) mask |= (counters[counter]! & 1) << counter;
  return mask;
}

/** Fills `halved`, and says whether that worked: no counter may go too far. */
function pressAndHalve(left: number[], buttons: number, feeders: number[], halved: number[]): boolean {
  for (let counter = 0; counter < left.length; counter++) {
    const rest = left[counter]! - bitCount(buttons & feeders[counter]!);
    if (rest < 0) return false;
    halved[counter] = rest / 2;
  }
  return true;
}

function keyOf(counters: number[], radices: number[]): number {
  let key = 0;
  for (let at = 0; at < counters.length; at++) key = key * radices[at]! + (counters[at]! % radices[at]!);
  return key;
}
