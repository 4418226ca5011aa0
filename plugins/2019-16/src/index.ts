// Flawed Frequency Transmission: https://adventofcode.com/2019/day/16
// The pattern is made of runs, so prefix sums give a phase in n log n steps. Part 2 needs the message to lie in the
// second half, as it does in real inputs. There a phase only sums each digit with all that follow, so the result
// is a weighted sum of the signal. Modulo 2 and modulo 5, the weights repeat quickly and are mostly 0.
//
// In the second half, these are the weights of a digit and of those after it. Each row is the running sum of the last:
//
//   after phase 1   1 1 1  1  1
//   after phase 2   1 2 3  4  5
//   after phase 3   1 3 6 10 15
import { refuse, Solution, type Input } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { gcd } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

const params = { phases: 100, repeats: 10_000 };
type Params = typeof params;

const MESSAGE = 8;
const OFFSET_DIGITS = 7;

export default class FlawedFrequencyTransmission extends Solution<number[], Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): number[] {
    const digits = input.digits();
    if (digits.length < MESSAGE) input.fail(`expected ${MESSAGE} digits or more`);
    return digits;
  }

  part1(digits: number[], { phases }: Params): string {
    const signal = Int32Array.from(digits);
    const sums = new Int32Array(4 * signal.length);
    for (let phase = 0; phase < phases; phase++) transform(signal, sums);
    return signal.subarray(0, MESSAGE).join('');
  }

  part2(digits: number[], { phases, repeats }: Params): string {
    const offset = Number(digits.slice(0, OFFSET_DIGITS).join(''));
    const length = digits.length * repeats;
    if (2 * offset + 1 < length || offset + MESSAGE > length) {
      refuse(`part 2 needs the message in the second half of ${length} digits, but its offset is ${offset}`);
    }
    const [halves, fifths] = [weights(phases, 2), weights(phases, 5)];
    return times(MESSAGE, (place) => {
      const modulo2 = weigh(digits, offset + place, length, halves, 2);
      const modulo5 = weigh(digits, offset + place, length, fifths, 5);
      // The Chinese remainder theorem: 5 is 1 modulo 2 and 0 modulo 5, and 6 is the reverse.
      return (5 * modulo2 + 6 * modulo5) % 10;
    }).join('');
  }
}

function transform(signal: Int32Array, sums: Int32Array): void {
  const { length } = signal;
  for (let at = 0, total = 0; at < length; at++) sums[at + 1] = total += signal[at]!;
  // A run may reach past the end, where the sums no longer grow.
  sums.fill(sums[length]!, length);
  for (let run = 1; run <= length; run++) {
    let total = 0;
    for (let start = run - 1; start < length; start += 4 * run)
      total += sums[start + run]! - sums[start]! - (sums[start + 3 * run]! - sums[start + 2 * run]!);
    signal[run - 1] = Math.abs(total) % 10;
  }
}

/** One period of the weights modulo a prime. By Lucas's theorem, any power of it from `phases` up is a period. */
function weights(phases: number, prime: number): Uint8Array {
  let period = 1;
  while (period < phases) period *= prime;
  const row = new Uint8Array(period);
  row[0] = 1;
  for (let phase = 0; phase < phases; phase++) {
    for (let at = 1; at < period; at++) row[at] = (row[at]! + row[at - 1]!) % prime;
  }
  return row;
}

/** A weight meets the same digits over and over, and any `prime` such laps add up to nothing, so they are left out. */
function weigh(digits: number[], from: number, to: number, row: Uint8Array, prime: number): number {
  const laps = prime * (digits.length / gcd(digits.length, row.length));
  const step = row.length % digits.length;
  let total = 0;
  row.forEach((weight, start) => {
    if (weight === 0) return;
    let at = (from + start) % digits.length;
    for (let left = Math.ceil((to - from - start) / row.length) % laps; left > 0; left--) {
      total += weight * digits[at]!;
      at += at + step < digits.length ? step : step - digits.length;
    }
  });
  return total;
}
