import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

interface Rule {
  readonly write: number;
  readonly move: number;
  readonly state: number;
}

const STATES = 'ABCDEF';

/**
 * Six states from A, all in use. Like a real machine it sweeps to and fro, on either side of its start, so its tape
 * grows with about the square root of the steps.
 */
export function generate(random: Random, scale: number): string {
  let rules: Rule[];
  do {
    rules = times(2 * STATES.length, (i) => ({
      write: i === 0 ? 1 : random.int(0, 1),
      move: random.pick([-1, 1]),
      state: random.int(0, STATES.length - 1),
    }));
  } while (![400, 10_000, 250_000].every((steps) => sweeps(rules, steps)));

  const describe = (state: number, value: number): string => {
    const { write, move, state: next } = rules[2 * state + value]!;
    return [
      `  If the current value is ${value}:`,
      `    - Write the value ${write}.`,
      `    - Move one slot to the ${move < 0 ? 'left' : 'right'}.`,
      `    - Continue with state ${STATES[next]}.`,
    ].join('\n');
  };
  const steps = scaled(random.int(12_000_000, 13_000_000), Math.min(scale, scale * scale), 20);
  return [
    `Begin in state A.\nPerform a diagnostic checksum after ${steps} steps.`,
    ...times(
      STATES.length,
      (state) => `In state ${STATES[state]}:\n${describe(state, 0)}\n${describe(state, 1)}`,
    ),
  ].join('\n\n');
}

/** Whether so many steps use every state, stay near the start, and still leave a fair number of ones. */
function sweeps(rules: Rule[], steps: number): boolean {
  const reach = 2 * Math.sqrt(steps);
  const tape = new Uint8Array(2 * reach + 1);
  let [at, state, ones, used] = [reach, 0, 0, 0];
  for (let step = 0; step < steps; step++) {
    if (at < 0 || at >= tape.length) return false;
    const rule = rules[2 * state + tape[at]!]!;
    ones += rule.write - tape[at]!;
    tape[at] = rule.write;
    at += rule.move;
    state = rule.state;
    used |= 1 << state;
  }
  return used === 2 ** STATES.length - 1 && ones > reach / 8;
}
