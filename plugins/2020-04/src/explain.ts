import { working, type DataOf, type Show } from '@adventkit/core';
import { count } from '@adventkit/lib';
import Day, { RULES } from './index.js';

/** A passport's values are in the order of the rules. */
export function countValid(passports: DataOf<typeof Day>, show: Show, rules: typeof RULES): number {
  return count(passports, (values, index) => {
    const missing = rules.flatMap(([key], at) => (values[at] ? [] : key));
    const invalid = rules.flatMap(([key, isValid], at) =>
      !values[at] || isValid(values[at]) ? [] : `${key}:${values[at]}`,
    );
    const valid = missing.length + invalid.length === 0;
    show.row({ passport: index + 1, valid, missing, ...(rules === RULES && { invalid }) });
    return valid;
  });
}

export default working(Day, {
  part1: (passports, show) =>
    countValid(
      passports,
      show,
      RULES.map(([key]) => [key, () => true]),
    ),
  part2: (passports, show) => countValid(passports, show, RULES),
});
