// Some Assembly Required: https://adventofcode.com/2015/day/7
// A wire's signal is worked out once, when its inputs are known. The wires that wait are kept on a stack of our own,
// so a circuit of any depth is fine, and a wire that waits for itself is a loop.
import { between, chars, either, here, oneOf, pattern, refuse, Solution, type Input } from '@adventkit/core';

export { generate } from './generate.js';

type Source = string | number;
type Gate = [left: Source, operator: keyof typeof OPERATORS, right: Source];

type Circuit = Map<string, [place: Input, gate: Gate, wire: string]>;

const ALL_BITS = 0xffff;
export const OPERATORS = {
  AND: (a: number, b: number) => a & b,
  OR: (a: number, b: number) => a | b,
  NOT: (_: number, b: number) => b ^ ALL_BITS,
  LSHIFT: (a: number, b: number) => (a << Math.min(b, 16)) & ALL_BITS,
  RSHIFT: (a: number, b: number) => a >> Math.min(b, 16),
};

export default class SomeAssemblyRequired extends Solution<Circuit> {
  static parseOnce = true;

  parse(input: Input): Circuit {
    const wire = chars('abcdefghijklmnopqrstuvwxyz', 'a wire');
    const source = either(wire, between(0, ALL_BITS));
    const gate = either(
      pattern`${source} ${oneOf('AND', 'OR', 'LSHIFT', 'RSHIFT')} ${source}`,
      pattern`NOT ${source}`.map(([from]): Gate => [0, 'NOT', from]),
      source.map((from): Gate => [0, 'OR', from]),
    );
    const gates: Circuit = new Map();
    for (const line of input.each`${here}${gate} -> ${wire}`) {
      const [place, , name] = line;
      if (gates.has(name)) place.fail(`wire ${name} already has a source`);
      gates.set(name, line);
    }
    return gates;
  }

  part1(circuit: Circuit): number {
    return signalOfA(circuit, new Map());
  }

  part2(circuit: Circuit): number {
    if (!circuit.has('b')) refuse('there is no wire b to override');
    return signalOfA(circuit, new Map([['b', this.part1(circuit)]]));
  }
}

function signalOfA(gates: Circuit, signals: Map<string, number>): number {
  const signalOf = (source: Source): number | undefined =>
    typeof source === 'number' ? source : signals.get(source);
  const waiting = [gates.get('a') ?? refuse('nothing gives wire a a signal')];
  while (waiting.length > 0) {
    const [place, [left, operator, right], wire] = waiting.at(-1)!;
    if (waiting.length > gates.size) place.fail(`wire ${wire} is part of a loop`);
    const a = signalOf(left);
    const b = signalOf(right);
    if (a === undefined || b === undefined) {
      const needed = String(a === undefined ? left : right);
      waiting.push(gates.get(needed) ?? place.fail(`nothing gives wire ${needed} a signal`));
    } else {
      signals.set(wire, OPERATORS[operator](a, b));
      waiting.pop();
    }
  }
  return signals.get('a')!;
}
