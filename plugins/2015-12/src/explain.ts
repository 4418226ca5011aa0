import { working, type Show } from '@adventkit/core';
import { sum } from '@adventkit/lib';
import Day from './index.js';

/** Whether an array or an object is left out, with all that is in it. */
type Rule = (values: unknown[], isArray: boolean) => boolean;

/** Shows each array and object after those inside it. */
export function total(item: unknown, show: Show, isIgnored: Rule, path = '$'): number {
  if (typeof item === 'number') return item;
  if (typeof item !== 'object' || item === null) return 0;
  const [values, isArray] = [Object.values(item) as unknown[], Array.isArray(item)];
  const ignored = isIgnored(values, isArray);
  const inside = ignored ? [] : Object.entries(item);
  const found = sum(inside, ([key, value]) =>
    total(value, show, isIgnored, isArray ? `${path}[${key}]` : `${path}.${key}`),
  );
  const numbers = values.filter((value) => typeof value === 'number');
  show.row({
    at: path,
    kind: isArray ? 'array' : 'object',
    'its own numbers': numbers,
    'in all': ignored ? 'ignored' : found,
  });
  return found;
}

function explain(document: unknown, show: Show, isIgnored: Rule): number {
  show.note('The whole document is $, and each array or object comes after those inside it.');
  return total(document, show, isIgnored);
}

export default working(Day, {
  part1: (document, show) => explain(document, show, () => false),
  part2: (document, show) => explain(document, show, (values, isArray) => !isArray && values.includes('red')),
});
