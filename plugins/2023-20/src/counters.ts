import { refuse } from '@adventkit/core';
import type { Circuit, Module } from './circuit.js';

/**
 * The period of each counter behind rx.
 *
 * A counter is a chain of flip-flops from the broadcaster, which counts presses in binary, and a conjunction, its hub.
 * The hub hears the 1 bits of an odd number, so it first sends a low pulse at that count. The pulse goes to the other
 * bits and to the lowest, which adds just enough to overflow the count to 0. It also goes through an inverter to the
 * conjunction before rx. All counters are equally far from that, so signals of one press overlap.
 */
export function periodsOf({ modules, wires, button }: Circuit): bigint[] {
  const broadcaster = button.to;
  const rx = modules.get('rx') ?? refuse('no module sends to "rx", which part 2 asks about');
  check(broadcaster.inputs.length === 0, broadcaster, 'a broadcaster that only the button sends to');
  check(rx.kind === undefined, rx, '"rx" only to receive');
  const gate = soleConjunctionBefore(rx);
  check(gate.inputs.length > 0, gate, 'counters to send to this conjunction');

  return gate.inputs.map((inverter) => {
    check(inverter.kind === '&', inverter, 'a conjunction');
    const hub = soleConjunctionBefore(inverter);
    const lowest = hub.inputs.filter((module) => module.inputs.includes(broadcaster));
    check(lowest.length === 1, hub, 'this conjunction to hear the lowest bit of one counter');

    let [period, weight, heard] = [0n, 1n, 0];
    let previous = broadcaster;
    for (let bit = lowest[0]!; ; weight *= 2n) {
      const isOne = hub.inputs.includes(bit);
      const wanted = weight === 1n || !isOne ? [previous, hub] : [previous];
      const isWired =
        bit.inputs.length === wanted.length && wanted.every((from) => bit.inputs.includes(from));
      check(bit.kind === '%' && isWired, bit, 'a flip-flop that is wired as a bit of a counter');
      if (isOne) {
        period += weight;
        if (++heard === hub.inputs.length) return period;
      }
      const next = bit.outputs.map((wire) => wires[wire]!.to).filter(({ kind }) => kind === '%');
      check(next.length === 1, bit, 'this flip-flop to send to the next bit of its counter');
      [previous, bit] = [bit, next[0]!];
    }
  });
}

function soleConjunctionBefore(module: Module): Module {
  check(
    module.inputs.length === 1 && module.inputs[0]!.kind === '&',
    module,
    'just one conjunction to send here',
  );
  return module.inputs[0]!;
}

function check(isRegular: boolean, module: Module, wanted: string): void {
  if (!isRegular) module.place.fail(`expected ${wanted}. Part 2 needs the binary counters of a real input`);
}
