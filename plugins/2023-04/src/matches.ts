import type { Integer, Scanner } from '@adventkit/core';

const enum Byte {
  Newline = 10,
  Space = 32,
  Zero = 48,
}

/**
 * A set that empties in no time: a small number is in it if its slot holds the current card's stamp.
 * Numbers too large for a slot go to a real `Set`.
 */
export class WinningNumbers {
  private readonly slots = new Int32Array(100);
  private readonly large = new Set<Integer>();
  private stamp = 0;

  clear(): void {
    this.stamp++;
    if (this.large.size > 0) this.large.clear();
  }

  addSmall(number: number): void {
    this.slots[number] = this.stamp;
  }

  /** 1 if the number was in the set, else 0. It leaves the set, so a repeat counts once. */
  takeSmall(number: number): number {
    const found = Number(this.slots[number] === this.stamp);
    this.slots[number] = 0;
    return found;
  }

  add(number: Integer): void {
    if (number < 100) this.addSmall(Number(number));
    else this.large.add(number);
  }

  take(number: Integer): number {
    return number < 100 ? this.takeSmall(Number(number)) : Number(this.large.delete(number));
  }
}

/**
 * Reads `winning | held` and counts the matches. Each list is read as cells for as long as it has them,
 * and the scanner reads or rejects whatever is left.
 */
export function readMatches(scanner: Scanner, winning: WinningNumbers): number {
  const { bytes } = scanner;
  winning.clear();

  let at = scanner.at;
  for (let number; (number = cell(bytes, at)) >= 0; at += 3) winning.addSmall(number);
  if (at === scanner.at) winning.add(scanner.natural());
  else scanner.at = at;
  while (!scanner.accept('|')) {
    if (scanner.atLineEnd()) scanner.expected('"|"');
    winning.add(scanner.natural());
  }

  let matches = 0;
  at = scanner.at;
  for (let number; (number = cell(bytes, at)) >= 0; at += 3) matches += winning.takeSmall(number);
  if (at === scanner.at) matches += winning.take(scanner.natural());
  else scanner.at = at;
  while (!scanner.atLineEnd()) matches += winning.take(scanner.natural());
  return matches;
}

/**
 * The number in a cell, or -1 if no cell starts here. Real inputs align their numbers in cells of three bytes,
 * `␣42` or `␣␣7`. The low four bits of a digit are its value and those of a space are 0, so both read alike.
 */
function cell(bytes: Uint8Array, at: number): number {
  if (bytes[at] !== Byte.Space || at + 3 >= bytes.length) return -1;
  const tens = bytes[at + 1]!;
  const ones = bytes[at + 2]!;
  const next = bytes[at + 3]!;
  const isCell =
    isDigit(ones) && (isDigit(tens) || tens === Byte.Space) && (next === Byte.Space || next === Byte.Newline);
  return isCell ? (tens & 15) * 10 + (ones & 15) : -1;
}

function isDigit(byte: number): boolean {
  return (byte - Byte.Zero) >>> 0 < 10;
}
