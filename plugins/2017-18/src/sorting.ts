/** The loop in which real programs spend their time: one pass of a bubble sort over `i` more values that they receive. */
export const SORTING_LOOP: readonly string[] = [
  'rcv b',
  'set p a',
  'mul p -1',
  'add p b',
  'jgz p 4',
  'snd a',
  'set a b',
  'jgz 1 3',
  'snd b',
  'set f 1',
  'add i -1',
  'jgz i -11',
];

/** The instructions that a turn of the loop runs, at least. */
export const STEPS_A_TURN = 9;

/** The cells of the registers `a`, `f` and `i`. */
const [HELD, HAS_SWAPPED, TURNS_LEFT] = [0, 5, 8];

/**
 * Takes the loop's turns for the values from `first`, and gives how many it took. It leaves the last value and the
 * loop's last turn to be run, and that turn sets `b` and `p` afresh.
 */
export function sortOn(cells: Float64Array, inbox: readonly number[], first: number, sent: number[]): number {
  const turns = Math.max(Math.min(inbox.length - first, cells[TURNS_LEFT]!) - 1, 0);
  let held = cells[HELD]!;
  for (let at = first; at < first + turns; at++) {
    const value = inbox[at]!;
    if (value > held) cells[HAS_SWAPPED] = 1;
    sent.push(Math.max(held, value));
    held = Math.min(held, value);
  }
  cells[HELD] = held;
  cells[TURNS_LEFT]! -= turns;
  return turns;
}
