import { between, here, oneOf, word, type Input } from '@adventkit/core';

export type Operation = 'AND' | 'OR' | 'XOR';

export interface Gate {
  readonly line: Input;
  readonly a: string;
  readonly operation: Operation;
  readonly b: string;
  readonly output: string;
}

/** `inputs` are the wires that start with a value, and `gates` are found by the wire that they drive. */
export interface Device {
  readonly inputs: Map<string, number>;
  readonly gates: Map<string, Gate>;
  readonly wiring: Input;
}

export function readDevice(input: Input): Device {
  const [values, wiring] = input.halves('a blank line between the wires and the gates');
  const inputs = new Map<string, number>();
  const gates = new Map<string, Gate>();
  const claim = (line: Input, wire: string): string =>
    inputs.has(wire) || gates.has(wire) ? line.fail(`the wire ${wire} already has a source`) : wire;

  for (const [line, wire, bit] of values.each`${here}${word}: ${between(0, 1)}`)
    inputs.set(claim(line, wire), bit);
  const lines = wiring.each`${here}${word} ${oneOf('AND', 'OR', 'XOR')} ${word} -> ${word}`;
  for (const [line, a, operation, b, output] of lines) {
    gates.set(claim(line, output), { line, a, operation, b, output });
  }
  return { inputs, gates, wiring };
}

/** The name of one bit of the number x, y or z. */
export function wireOf(number: 'x' | 'y' | 'z', bit: number): string {
  return number + String(bit).padStart(2, '0');
}

/** The value of every wire. A gate waits on a stack for its inputs, so a long chain needs no recursion. */
export function simulate({ inputs, gates }: Device): Map<string, number> {
  const values = new Map(inputs);
  for (const goal of gates.values()) {
    for (const waiting = [goal]; waiting.length > 0;) {
      const gate = waiting.at(-1)!;
      const [a, b] = [values.get(gate.a), values.get(gate.b)];
      if (a !== undefined && b !== undefined) {
        values.set(gate.output, gate.operation === 'AND' ? a & b : gate.operation === 'OR' ? a | b : a ^ b);
        waiting.pop();
        continue;
      }
      const wire = a === undefined ? gate.a : gate.b;
      if (waiting.length > gates.size) gate.line.fail('this gate depends on its own output');
      waiting.push(
        gates.get(wire) ?? gate.line.fail(`nothing drives the wire ${wire}. Was the input cut short?`),
      );
    }
  }
  return values;
}
