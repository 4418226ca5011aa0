import type { Scanner } from '@adventkit/core';

/** A state is the index of its row in the table. A row has the next state for each stripe, then these fields. */
export const enum Row {
  Stripes = 5,
  /** Bit k is set if a towel of k + 1 stripes ends here, for the towels of up to `Short.Length`. */
  ShortTowels = 5,
  /** The state of the longest of the longer towels that end here, or 0. */
  LongTowel = 6,
  /** The state of the longest proper suffix that begins some towel. */
  Suffix = 7,
  /** The number of stripes, in a state that is a whole towel. */
  Length = 8,
  Size = 9,
}

/** The towels that have a bit. Those of a real input have at most 8 stripes. */
export const enum Short {
  Length = 30,
  RingMask = 31,
}

/**
 * An Aho-Corasick automaton in one flat table. After any stripes, its state is their longest suffix that
 * begins a towel, and that state knows every towel that ends there. State 0 is the start.
 */
export interface Towels {
  readonly table: Int32Array;
  readonly longest: number;
  /** Room for the last counts of a design, as a ring. */
  readonly recent: Float64Array;
}

/** Each byte's stripe, from 0 to 4, or -1. */
export const STRIPE_OF = Int8Array.from({ length: 256 }, (_, byte) =>
  byte < 128 ? 'wubrg'.indexOf(String.fromCharCode(byte).toLowerCase()) : -1,
);

/** Reads the first line into a trie, then completes the automaton. */
export function readTowels(scanner: Scanner): Towels {
  const { bytes } = scanner;
  scanner.nextLine();
  const mostStates = bytes.indexOf(10, scanner.at) - scanner.at + 1;
  const table = new Int32Array(mostStates * Row.Size);
  let end: number = Row.Size;
  let longest = 0;

  do {
    if (STRIPE_OF[scanner.peek()]! < 0) scanner.expected('a towel of the stripes w, u, b, r and g');
    let state = 0;
    let at = scanner.at;
    for (let stripe; (stripe = STRIPE_OF[bytes[at]!]!) >= 0; at++) {
      if (table[state + stripe] === 0) {
        table[state + stripe] = end;
        end += Row.Size;
      }
      state = table[state + stripe]!;
    }
    const length = at - scanner.at;
    if (length <= Short.Length) table[state + Row.ShortTowels] = 1 << (length - 1);
    else table[state + Row.LongTowel] = state;
    table[state + Row.Length] = length;
    longest = Math.max(longest, length);
    scanner.at = at;
  } while (scanner.accept(','));
  if (!scanner.atLineEnd()) scanner.expected('a stripe (w, u, b, r or g) or ","');

  linkSuffixes(table, end / Row.Size);
  return { table, longest, recent: new Float64Array(Short.RingMask + 1) };
}

/** Breadth first, so a state's suffix, which is shorter, is complete before the state borrows from it. */
function linkSuffixes(table: Int32Array, states: number): void {
  const queue = new Int32Array(states);
  for (let head = 0, tail = 1; head < tail; head++) {
    const state = queue[head]!;
    const suffix = table[state + Row.Suffix]!;
    table[state + Row.ShortTowels]! |= table[suffix + Row.ShortTowels]!;
    table[state + Row.LongTowel] ||= table[suffix + Row.LongTowel]!;

    for (let stripe = 0; stripe < Row.Stripes; stripe++) {
      const child = table[state + stripe]!;
      const fallback = state === 0 ? 0 : table[suffix + stripe]!;
      if (child === 0) table[state + stripe] = fallback;
      else {
        table[child + Row.Suffix] = fallback;
        queue[tail++] = child;
      }
    }
  }
}
