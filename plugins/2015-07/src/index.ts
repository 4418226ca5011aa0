// Some Assembly Required: https://adventofcode.com/2015/day/7
// A wire's signal is worked out once, when its inputs are known. The wires that wait are kept on a stack of our own,
// so a circuit of any depth is fine, and a wire that waits for itself is a loop.
import { between, chars, either, here, oneOf, pattern, refuse, Solution, type Input } from '@adventkit/core';
import { DefaultMap } from '@adventkit/lib/collections';

export { generate } from './generate.js';

/** Wires are numbered from 0 as they are named. One that is only ever read has no gate. */
interface Wire {
  readonly id: number;
  readonly name: string;
  gate: Gate | undefined;
}

interface Gate {
  readonly place: Input;
  readonly left: Source;
  readonly operator: keyof typeof OPERATORS;
  readonly right: Source;
}

export type Source = Wire | number;
type Circuit = DefaultMap<string, Wire>;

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
    const name = chars('abcdefghijklmnopqrstuvwxyz', 'a wire');
    const source = either(name, between(0, ALL_BITS));
    const gate = either(
      pattern`${source} ${oneOf('AND', 'OR', 'LSHIFT', 'RSHIFT')} ${source}`,
      pattern`NOT ${source}`.map(([from]) => [0, 'NOT', from] as const),
      source.map((from) => [0, 'OR', from] as const),
    );
    let named = 0;
    const wires: Circuit = new DefaultMap((name) => ({ id: named++, name, gate: undefined }));
    const sourceOf = (given: string | number): Source =>
      typeof given === 'number' ? given : wires.get(given);
    for (const [place, [left, operator, right], target] of input.each`${here}${gate} -> ${name}`) {
      const wire = wires.get(target);
      if (wire.gate) place.fail(`wire ${target} already has a source`);
      wire.gate = { place, left: sourceOf(left), operator, right: sourceOf(right) };
    }
    return wires;
  }

  part1(circuit: Circuit): number {
    return signalOfA(circuit);
  }

  part2(circuit: Circuit): number {
    if (!circuit.get('b').gate) refuse('there is no wire b to override');
    return signalOfA(circuit, this.part1(circuit));
  }
}

function signalOfA(wires: Circuit, signalOfB?: number): number {
  const a = wires.get('a');
  if (!a.gate) refuse('nothing gives wire a a signal');
  const signals = new Array<number | undefined>(wires.size);
  if (signalOfB !== undefined) signals[wires.get('b').id] = signalOfB;
  const signalOf = (source: Source): number | undefined =>
    typeof source === 'number' ? source : signals[source.id];
  const waiting = [a];
  while (waiting.length > 0) {
    const { id, name, gate } = waiting.at(-1)!;
    const { place, left, operator, right } = gate!;
    if (waiting.length > signals.length) place.fail(`wire ${name} is part of a loop`);
    const x = signalOf(left);
    const y = signalOf(right);
    if (x === undefined || y === undefined) {
      const needed = (x === undefined ? left : right) as Wire;
      waiting.push(needed.gate ? needed : place.fail(`nothing gives wire ${needed.name} a signal`));
    } else {
      signals[id] = OPERATORS[operator](x, y);
      waiting.pop();
    }
  }
  return signals[a.id]!;
}
