// The Halting Problem: https://adventofcode.com/2017/day/25
// The tape is kept in blocks of 16 slots. What the machine does to a block depends only on the block, the state and the
// end that it enters by. Real machines sweep over a few patterns again and again, so each visit is worked out once,
// and is mostly followed by the same one as last time, which spares looking it up.
//
//   block before   state   enters by        block after   state   leaves by   steps
//   0000…0000      A       the left    ->   1111…1111     A       the right   16
//
// That is a visit by a machine whose state A writes 1 and moves right. The three values on the left, packed into one
// number, are its key, and a block's lowest bit is its leftmost slot.
import { between, here, letters, oneOf, pattern, Solution, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';
import { bitCount } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

interface Rule {
  readonly write: number;
  readonly move: number;
  readonly state: number;
}

/** The rule for a state and a value is at twice the state, plus the value. */
interface Blueprint {
  readonly start: number;
  readonly steps: number;
  readonly rules: Rule[];
}

/** What a visit to a block does. `move` is the way that the cursor leaves, and `next` the visit that last followed. */
interface Visit {
  readonly before: number;
  readonly after: number;
  readonly state: number;
  readonly move: number;
  readonly steps: number;
  next?: Visit;
}

const SLOTS = 16;
const MOST_STEPS = 2_000_000_000;

export default class TheHaltingProblem extends Solution<Blueprint> {
  parse(input: Input): Blueprint {
    const [head, body] = input.halves();
    const [start, steps] =
      head.read`Begin in state ${letters}.\nPerform a diagnostic checksum after ${between(0, MOST_STEPS)} steps.`;
    const rule = pattern`- Write the value ${between(0, 1)}.\n- Move one slot to the ${oneOf('left', 'right')}.\n- Continue with state ${here}${letters}.`;
    const states = body.each`In state ${here}${letters}:\nIf the current value is 0:\n${rule}\nIf the current value is 1:\n${rule}`;

    const numbers = new Map<string, number>();
    states.forEach(([place, name], i) => {
      if (numbers.has(name)) place.fail(`state ${name} is described twice`);
      numbers.set(name, i);
    });
    const numberOf = (name: string, place: Input): number =>
      numbers.get(name) ?? place.fail(`state ${name} is not described. Was the input cut short?`);
    const rules = states
      .flatMap(([, , onZero, onOne]) => [onZero, onOne])
      .map(([write, side, place, next]) => ({
        write,
        move: side === 'left' ? -1 : 1,
        state: numberOf(next, place),
      }));
    return { start: numberOf(start, head), steps, rules };
  }

  part1({ start, steps, rules }: Blueprint): number {
    const visits = new Map<number, Visit>();
    const visitAfter = (last: Visit, block: number, left: number): Visit => {
      const key = (2 * last.state + (last.move > 0 ? 1 : 0)) * (1 << SLOTS) + block;
      let visit = visits.get(key);
      if (!visit || visit.steps > left) visits.set(key, (visit = visitBlock(rules, block, last, left)));
      return (last.next = visit);
    };

    let tape: Uint16Array = new Uint16Array(2);
    let visit: Visit = { before: 0, after: 0, state: start, move: 1, steps: 0, next: undefined };
    for (let at = 0, left = steps; left > 0; at += visit.move, left -= visit.steps) {
      if (at < 0 || at === tape.length) {
        at += tape.length >> 1;
        tape = widened(tape);
      }
      const block = tape[at]!;
      const { next } = visit;
      visit =
        next !== undefined && next.before === block && next.steps <= left
          ? next
          : visitAfter(visit, block, left);
      tape[at] = visit.after;
    }
    return sum(tape, bitCount);
  }
}

/** Runs until the cursor leaves the block that the last visit brought it to, or the steps run out. */
function visitBlock(rules: Rule[], before: number, { state, move }: Visit, mostSteps: number): Visit {
  let block = before;
  let steps = 0;
  for (
    let slot = move > 0 ? 0 : SLOTS - 1;
    slot >= 0 && slot < SLOTS && steps < mostSteps;
    slot += move, steps++
  ) {
    const rule = rules[2 * state + ((block >> slot) & 1)]!;
    block = (block & ~(1 << slot)) | (rule.write << slot);
    ({ state, move } = rule);
  }
  return { before, after: block, state, move, steps, next: undefined };
}

/** The tape in the middle of one that is twice as long. */
function widened(tape: Uint16Array): Uint16Array {
  const wider = new Uint16Array(2 * tape.length);
  wider.set(tape, tape.length / 2);
  return wider;
}
