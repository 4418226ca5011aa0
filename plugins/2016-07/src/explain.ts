import { working, type Show } from '@adventkit/core';
import { count, windows } from '@adventkit/lib';
import Day from './index.js';

const inside = (address: string): string[] => address.split(/[[\]]/).filter((_, at) => at % 2 === 1);
const outside = (address: string): string[] => address.split(/[[\]]/).filter((_, at) => at % 2 === 0);

/** Each run of so many letters that reads the same backwards, and is not all one letter. */
function mirrors(sequence: string, length: number): string[] {
  const runs = windows([...sequence], length).filter(
    (run) => run[0] !== run[1] && run.join() === run.toReversed().join(),
  );
  return runs.map((run) => run.join(''));
}

export const RULES = { inside, outside, mirrors };

export function countTls(addresses: string[], show: Show, rules = RULES): number {
  const abbas = (sequences: string[]): string[] => sequences.flatMap((one) => rules.mirrors(one, 4));
  return count(addresses, (address, index) => {
    const [without, within] = [abbas(rules.outside(address)), abbas(rules.inside(address))];
    const supports = without.length > 0 && within.length === 0;
    show.row({ line: index + 1, 'ABBA outside brackets': without, 'ABBA inside': within, TLS: supports });
    return supports;
  });
}

export function countSsl(addresses: string[], show: Show, rules = RULES): number {
  const abas = (sequences: string[]): string[] => sequences.flatMap((one) => rules.mirrors(one, 3));
  return count(addresses, (address, index) => {
    const [without, within] = [abas(rules.outside(address)), abas(rules.inside(address))];
    const matched = without.filter(([a, b]) => within.includes(`${b}${a}${b}`));
    show.row({
      line: index + 1,
      'ABA outside brackets': without,
      'BAB inside': within,
      matched,
      SSL: matched.length > 0,
    });
    return matched.length > 0;
  });
}

export default working(Day, {
  parse: (input) => input.words(),
  part1: (addresses, show) => countTls(addresses, show),
  part2: (addresses, show) => countSsl(addresses, show),
});
