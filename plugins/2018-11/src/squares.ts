const SIDE = 300;
const STRIDE = SIDE + 1;
const MOST_POWER = 4;

export interface Square {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly power: number;
  readonly isTied: boolean;
}

/** For each cell, the total power of all those up to its row and column. */
export function summedPower(serial: number): Int32Array {
  const sums = new Int32Array(STRIDE * STRIDE);
  const lastDigits = serial % 1000;
  for (let y = 1; y <= SIDE; y++) {
    for (let x = 1, row = 0; x <= SIDE; x++) {
      const rack = x + 10;
      row += (((((rack * y + lastDigits) * rack) / 100) | 0) % 10) - 5;
      sums[y * STRIDE + x] = sums[(y - 1) * STRIDE + x]! + row;
    }
  }
  return sums;
}

export function bestOfSize(sums: Int32Array, size: number): Square {
  const down = size * STRIDE;
  let [best, corner, isTied] = [-(2 ** 30), 0, false];
  for (let row = 0; row + down < sums.length; row += STRIDE) {
    for (let at = row, last = row + SIDE - size; at <= last; at++) {
      const power = (sums[at]! - sums[at + size]! - sums[at + down]! + sums[at + down + size]!) | 0;
      if (power < best) continue;
      isTied = power === best;
      best = power;
      corner = at;
    }
  }
  return { x: (corner % STRIDE) + 1, y: Math.floor(corner / STRIDE) + 1, size, power: best, isTied };
}

export function bestOfAll(sums: Int32Array): Square {
  let best = bestOfSize(sums, 1);
  const ceilings = [0, best.power];
  for (let size = 2; size <= SIDE; size++) {
    const rim = MOST_POWER * (2 * size - 1);
    ceilings[size] = Math.min(ceilings[size - 1]! + rim, 4 * ceilings[size >> 1]! + (size % 2) * rim);
    if (ceilings[size]! < best.power) continue;
    const square = bestOfSize(sums, size);
    ceilings[size] = square.power;
    if (square.power >= best.power) best = square.power > best.power ? square : { ...best, isTied: true };
  }
  return best;
}
