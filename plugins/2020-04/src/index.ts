// Passport Processing: https://adventofcode.com/2020/day/4
// Each required field has a rule. A passport is complete if it has them all, and valid if each keeps its rule.
import { list, Solution, token, type Input } from '@adventkit/core';
import { count } from '@adventkit/lib/collections';

export { generate } from './generate.js';

export const RULES: [key: string, isValid: (value: string) => boolean][] = [
  ['byr', (value) => isWithin(value, /^\d{4}$/, 1920, 2002)],
  ['iyr', (value) => isWithin(value, /^\d{4}$/, 2010, 2020)],
  ['eyr', (value) => isWithin(value, /^\d{4}$/, 2020, 2030)],
  ['hgt', (value) => isWithin(value, /^\d+cm$/, 150, 193) || isWithin(value, /^\d+in$/, 59, 76)],
  ['hcl', (value) => /^#[\da-f]{6}$/.test(value)],
  ['ecl', (value) => /^(?:amb|blu|brn|gry|grn|hzl|oth)$/.test(value)],
  ['pid', (value) => /^\d{9}$/.test(value)],
];
const KEYS = [...RULES.map(([key]) => key), 'cid'];

/** The value of each field, in the order of `KEYS`. */
type Passport = (string | undefined)[];

export default class PassportProcessing extends Solution<Passport[]> {
  static parseOnce = true;

  parse(input: Input): Passport[] {
    const field = token(new RegExp(`(?:${KEYS.join('|')}):[^\\s:]+`), 'a field, such as byr:1984');
    return input.each`${list(list(field), '\n')}`.map(([lines], index) => {
      const passport: Passport = KEYS.map(() => undefined);
      for (const line of lines) {
        for (const text of line) {
          const key = KEYS.indexOf(text.slice(0, 3));
          if (passport[key])
            input.blocks()[index]!.fail(`this passport has ${KEYS[key]} twice. Check for a lost blank line`);
          passport[key] = text.slice(4);
        }
      }
      return passport;
    });
  }

  part1(passports: Passport[]): number {
    return count(passports, (values) => RULES.every((_, key) => values[key]));
  }

  part2(passports: Passport[]): number {
    return count(passports, (values) => RULES.every(([, isValid], key) => isValid(values[key] ?? '')));
  }
}

function isWithin(value: string, shape: RegExp, least: number, most: number): boolean {
  const number = parseInt(value, 10);
  return number >= least && number <= most && shape.test(value);
}
