import { working, type DataOf, type Show } from '@adventkit/core';
import Day, { OPERATORS, type Source } from './index.js';

const nameOf = (source: Source): string | number => (typeof source === 'number' ? source : source.name);

/** Works out each wire that `a` needs, once. The wires in `signals` are settled already. */
function signalOfA(circuit: DataOf<typeof Day>, show: Show, signals = new Map<string, number>()): number {
  const signalOf = (source: Source): number => {
    if (typeof source === 'number') return source;
    if (signals.has(source.name)) return signals.get(source.name)!;
    const { left, operator, right } = source.gate!;
    const [a, b] = [signalOf(left), signalOf(right)];
    const signal = OPERATORS[operator](a, b);
    // The parser gives NOT, and a plain wire, a 0 on the left.
    const written = (one: unknown, other: unknown): string =>
      [one, operator, other].join(' ').replace(/^0 (OR |(?=NOT))/, '');
    show.row({
      wire: source.name,
      from: written(nameOf(left), nameOf(right)),
      'that is': written(a, b),
      signal,
    });
    signals.set(source.name, signal);
    return signal;
  };
  return signalOf(circuit.get('a'));
}

export default working(Day, {
  part1: (circuit, show) => signalOfA(circuit, show),
  part2(circuit, show) {
    const signal = new Day().part1(circuit);
    show.note(`Wire b now carries part 1's answer, ${signal}, and every other wire starts afresh.`);
    return signalOfA(circuit, show, new Map([['b', signal]]));
  },
});
