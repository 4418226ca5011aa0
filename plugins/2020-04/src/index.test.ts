import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

const VALID = { byr: 1984, iyr: 2015, eyr: 2024, hgt: '181cm', hcl: '#10ab9f', ecl: 'grn', pid: '004512789' };

test.each([
  ['byr', '1920 2002', '1919 2003 01950 year 195x'],
  ['iyr', '2010 2020', '2009 2021'],
  ['eyr', '2020 2030', '2019 2031'],
  ['hgt', '150cm 193cm 59in 76in', '149cm 194cm 58in 77in 160 cm 60cm 160in'],
  ['hcl', '#09afaf', '09afaf #09afa #09afaf0 #09afag'],
  ['ecl', 'amb blu brn gry grn hzl oth', 'am ambe xoth'],
  ['pid', '000000001', '00000001 0000000001 00000000a'],
])('%s takes %s, and not %s', async (key, good, bad) => {
  const passport = (value) =>
    Object.entries({ ...VALID, [key]: value })
      .map((field) => field.join(':'))
      .join(' ');
  const countValid = async (values) =>
    Number((await solve(Day, values.split(' ').map(passport).join('\n\n'))).part2);
  expect(await countValid(good)).toBe(good.split(' ').length);
  expect(await countValid(bad)).toBe(0);
});
