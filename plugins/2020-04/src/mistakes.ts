import { mistakes } from '@adventkit/core';
import { count } from '@adventkit/lib';
import { countValid } from './explain.js';
import Day, { RULES } from './index.js';

/** The rules, but a field also accepts what a pattern matches. */
function lenient(field: string, pattern: RegExp): typeof RULES {
  return RULES.map(([key, isValid]) => [
    key,
    (value) => isValid(value) || (key === field && pattern.test(value)),
  ]);
}

export default mistakes(Day, [
  {
    name: 'any seven fields',
    if: 'a passport with seven fields is valid, even when cid is one of them',
    failsExamples: [1],
    part1: (passports) => count(passports, (values) => values.filter(Boolean).length >= 7),
  },
  {
    name: 'an id that is not anchored',
    if: 'a passport id only has to contain nine digits, so one of ten passes',
    failsExamples: [1],
    part2: (passports, show) => countValid(passports, show, lenient('pid', /\d{9}/)),
  },
  {
    name: 'a height with no unit',
    if: 'a height that ends in neither cm nor in is never refused',
    part2: (passports, show) => countValid(passports, show, lenient('hgt', /^\d+$/)),
  },
  {
    name: 'the last year is left out',
    if: 'the upper limit of each year counts as outside its range',
    part: 2,
    edit: (text) => text.replace(/(byr(?=:2002)|iyr(?=:2020)|eyr(?=:2030)):\d+/g, '$1:9999'),
  },
]);
