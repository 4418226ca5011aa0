// Balance Bots: https://adventofcode.com/2016/day/10
// Chips are handed on until none is left to move. In real inputs each bot gets two chips in all, which is why the
// order of the moves does not matter.
import { either, natural, oneOf, pattern, refuse, Solution, type Input, type Integer } from '@adventkit/core';
import { DefaultMap, exactProduct } from '@adventkit/lib/collections';

export { generate } from './generate.js';

const params = { low: 17, high: 61 };
type Params = typeof params;

type Holder = [kind: 'bot' | 'output', number: number];

/** The chips that each has been given. */
type Factory = Record<Holder[0], DefaultMap<number, number[]>>;

interface Instructions {
  readonly rules: Map<number, [low: Holder, high: Holder]>;
  readonly deliveries: [chip: number, to: Holder][];
}

const HOLDER = pattern`${oneOf('bot', 'output')} ${natural}`;
const INSTRUCTION = either(
  pattern`bot ${natural} gives low to ${HOLDER} and high to ${HOLDER}`,
  pattern`value ${natural} goes to ${HOLDER}`,
);

export default class BalanceBots extends Solution<Factory, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Factory {
    const { rules, deliveries } = readInstructions(input);

    const shelves = (): DefaultMap<number, number[]> => new DefaultMap(() => []);
    const held = { bot: shelves(), output: shelves() };
    for (const [chip, [kind, number]] of deliveries) {
      const chips = held[kind].get(number);
      if (chips.push(chip) < 2 || kind === 'output') continue;
      if (chips.length > 2)
        input.fail(`bot ${number} is given a third chip, so the order of the moves matters`);
      const rule =
        rules.get(number) ?? input.fail(`bot ${number} has two chips and no rule. Is a line missing?`);
      deliveries.push([Math.min(...chips), rule[0]], [Math.max(...chips), rule[1]]);
    }
    return held;
  }

  part1(held: Factory, { low, high }: Params): number {
    const bots = [...held.bot].filter(([, chips]) => chips.includes(low) && chips.includes(high));
    if (bots.length !== 1)
      refuse(`expected one bot to compare chips ${low} and ${high}, found ${bots.length}`);
    return bots[0]![0];
  }

  part2(held: Factory): Integer {
    return exactProduct([0, 1, 2], (output) => {
      const chips = new Set(held.output.get(output));
      return chips.size === 1
        ? [...chips][0]!
        : refuse(`expected one chip in output ${output}, found ${chips.size}`);
    });
  }
}

export function readInstructions(input: Input): Instructions {
  const { rules, deliveries }: Instructions = { rules: new Map(), deliveries: [] };
  input.each`${INSTRUCTION}`.forEach(([instruction], line) => {
    if (instruction.length === 2) deliveries.push(instruction);
    else if (rules.has(instruction[0])) input.record(line).fail('this bot has a rule already');
    else rules.set(instruction[0], [instruction[1], instruction[2]]);
  });
  return { rules, deliveries };
}
