/** The pots from the first plant to the last, as `#` and `.`, and the number of the first. */
export interface Row {
  readonly pots: string;
  readonly first: number;
}

/** The rows so far. The next one would be row `from` again, moved along by `shift`. */
export interface History {
  readonly rows: Row[];
  readonly repeat?: { from: number; shift: number };
}

const PLANT = '#'.charCodeAt(0);
const EMPTY = '.'.charCodeAt(0);
const decoder = new TextDecoder();

export function trimmed(pots: string, first: number): Row {
  const start = pots.indexOf('#');
  return start < 0
    ? { pots: '', first: 0 }
    : { pots: pots.slice(start, pots.lastIndexOf('#') + 1), first: first + start };
}

/** Grows up to a generation, or until a pattern repeats. `rules` has a bit for each five pots, read in binary. */
export function grow(start: Row, rules: number, generations: number): History {
  const rows = [start];
  const codes = new Uint8Array(start.pots.length + 4 * generations);
  const seen = new Map([[start.pots, 0]]);
  while (rows.length <= generations) {
    const row = next(rows.at(-1)!, rules, codes);
    const from = seen.get(row.pots);
    if (from !== undefined) return { rows, repeat: { from, shift: row.first - rows[from]!.first } };
    seen.set(row.pots, rows.length);
    rows.push(row);
  }
  return { rows };
}

/** `codes` is room to spell the new row in, which is two pots longer at each end. */
function next({ pots, first }: Row, rules: number, codes: Uint8Array): Row {
  for (let at = 0, around = 0; at < pots.length + 4; at++) {
    around = ((around << 1) & 31) | Number(at < pots.length && pots.charCodeAt(at) === PLANT);
    codes[at] = EMPTY + ((rules >> around) & 1) * (PLANT - EMPTY);
  }
  return trimmed(decoder.decode(codes.subarray(0, pots.length + 4)), first - 2);
}
