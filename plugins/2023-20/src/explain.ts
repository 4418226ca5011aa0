import { working, type Show } from '@adventkit/core';
import { DefaultMap, lcm } from '@adventkit/lib';
import type { Circuit, Module } from './circuit.js';
import Day from './index.js';

interface Pulse {
  readonly from: Module | undefined;
  readonly to: Module;
  readonly isHigh: boolean;
}

/** A button to press. Each press gives all of its pulses, in order. */
function buttonOf({ wires, button }: Circuit): () => Pulse[] {
  const on = new Set<Module>();
  const heardHigh = new DefaultMap<Module, Set<Module | undefined>>(() => new Set());
  return () => {
    const sent: Pulse[] = [{ from: undefined, to: button.to, isHigh: false }];
    for (const pulse of sent) {
      const { from, to } = pulse;
      let { isHigh } = pulse;
      if (to.kind === '%') {
        if (isHigh) continue;
        isHigh = !on.delete(to);
        if (isHigh) on.add(to);
      } else if (to.kind === '&') {
        heardHigh.get(to)[isHigh ? 'add' : 'delete'](from);
        isHigh = heardHigh.get(to).size < to.inputs.length;
      }
      for (const wire of to.outputs) sent.push({ from: to, to: wires[wire]!.to, isHigh });
    }
    return sent;
  };
}

function countPulses(circuit: Circuit, show: Show): number {
  const press = buttonOf(circuit);
  let [low, high] = [0, 0];
  for (let presses = 1; presses <= 1000; presses++) {
    for (const { isHigh } of press())
      if (isHigh) high++;
      else low++;
    if (presses <= 10 || presses % 250 === 0) show.row({ 'after presses': presses, low, high });
  }
  return low * high;
}

/** The first press in which each input of the conjunction before rx sends it a high pulse. */
export function firstSignals(circuit: Circuit, show: Show): number[] {
  const names = [...circuit.modules.keys()];
  const gate = circuit.modules.get('rx')!.inputs[0]!;
  const [press, firsts] = [buttonOf(circuit), new Map<Module, number>()];
  for (let presses = 1; firsts.size < gate.inputs.length; presses++) {
    show.limit(presses, 100_000, 'presses in a period, or more');
    for (const { from, to, isHigh } of press())
      if (to === gate && isHigh && !firsts.has(from!)) firsts.set(from!, presses);
  }
  show.note(`${names[gate.index]} sends rx a low pulse when all of its inputs are high in one press.`);
  for (const [{ index }, presses] of firsts)
    show.row({ input: names[index], 'is high in press': [presses, 2 * presses, '…'] });
  return [...firsts.values()];
}

export default working(Day, {
  part1: countPulses,
  part2: (circuit, show) => lcm(firstSignals(circuit, show)),
});
