import type { Scanner } from '@adventkit/core';

const enum Byte {
  Newline = 10,
  Space = 32,
  /** `␣|`, read as one little-endian number. */
  SpaceAndBar = 0x7c20,
}

const NOT_A_NUMBER = 255;

/** The number that each pair of bytes spells, as `42` or `␣7`. One look-up both checks and converts them. */
const PAIRS = new Uint8Array(2 ** 16).fill(NOT_A_NUMBER);
for (let number = 0; number < 100; number++) {
  const text = String(number).padStart(2);
  PAIRS[text.charCodeAt(0) | (text.charCodeAt(1) << 8)] = number;
}

/**
 * The fast reader, for numbers as the site writes them: below 100, in cells of three bytes.
 * It checks every byte, but rejects nothing: a line that it does not know is left for `readMatches`.
 */
export class UsualCards {
  /** A set that empties in no time: a number is winning if its slot holds the current card's stamp. */
  private readonly slots = new Int32Array(100);
  private stamp = 0;

  /** Reads `winning | held`, and counts the matches. */
  read(scanner: Scanner): number | undefined {
    const { view } = scanner;
    const { slots } = this;
    const stamp = ++this.stamp;
    const pairs = PAIRS;

    let at = scanner.at;
    for (let number; (number = cell(view, at, pairs)) !== NOT_A_NUMBER; at += 3) slots[number] = stamp;
    if (at === scanner.at || view.getUint16(at, true) !== Byte.SpaceAndBar) return undefined;

    const held = (at += 2);
    let matches = 0;
    for (let number; (number = cell(view, at, pairs)) !== NOT_A_NUMBER; at += 3) {
      // A slot never holds more than the stamp, so this is 1 for a match and else 0, with no branch to mispredict.
      matches += (stamp - 1 - slots[number]!) >>> 31;
      slots[number] = 0; // So that a repeated number counts once.
    }
    if (at === held || view.getUint8(at) !== Byte.Newline) return undefined;
    scanner.at = at;
    return matches;
  }
}

/** A cell is a space and a pair. What follows it is checked as the start of the next cell, or as the list's end. */
function cell(view: DataView, at: number, pairs: Uint8Array): number {
  const bytes = view.getInt32(at, true);
  return (bytes & 255) === Byte.Space ? pairs[(bytes >> 8) & 0xffff]! : NOT_A_NUMBER;
}
