import { Show, working } from '@adventkit/core';
import { min } from '@adventkit/lib';
import Day from './index.js';

export const isSameType = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
const areOpposite = (a: string, b: string): boolean => a !== b && isSameType(a, b);

export function react(polymer: string, show: Show, reacts = areOpposite): string {
  const kept: string[] = [];
  for (let at = 0; at < polymer.length; at++) {
    const [last, unit] = [kept.at(-1), polymer[at]!];
    if (last && reacts(last, unit)) {
      kept.pop();
      show.row({
        'at unit': at + 1,
        destroyed: last + unit,
        'units left': kept.length + polymer.length - at - 1,
      });
    } else kept.push(unit);
  }
  show.row({ 'what is left': kept.join(''), units: kept.length });
  return kept.join('');
}

export function shortest(polymer: string, show: Show, reacts = areOpposite): number {
  return min('abcdefghijklmnopqrstuvwxyz', (type) => {
    const left = react(polymer.replace(new RegExp(type, 'gi'), ''), new Show(), reacts);
    if (polymer.toLowerCase().includes(type))
      show.row({ without: type, units: left.length, 'what is left': left });
    return left.length;
  });
}

export default working(Day, {
  parse: (input) => input.trim().text,
  part1: (polymer, show) => react(polymer, show).length,
  part2: (polymer, show) => shortest(polymer, show),
});
