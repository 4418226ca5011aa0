import { numberSlip } from './number-slips.js';
import { verdictOn } from './verdict.js';

test.each([
  ['1577490944', '5872458240', /overflows a 32-bit/],
  ['-1294967296', '3000000000', /a signed/],
  ['3000000000', '7294967296', /an unsigned/],
  ['5872458240', '10167425536', /multiple of 2\^32/],
  ['9007199254740996', '9007199254740995', /double/],
  ['1234567890123456800', '1234567890123456789', /double/],
  ['1234567890123456768', '1234567890123456789', /double/],
  ['1.2345678901234568e+18', '1234567890123456789', /double/],
  ['1029498', '01029498', /zeros/],
  ['8', '7', /one too many/],
  ['6', '7', /one too few/],
])('%s for %s', (given, right, words) => {
  expect(numberSlip(given, right)?.if).toMatch(words);
});

test.each([
  ['9', '7'],
  ['abc', '7'],
  ['7', 'abc'],
  ['1234567890123456791', '1234567890123456789'],
])('%s for %s has no cause', (given, right) => {
  expect(numberSlip(given, right)).toBeUndefined();
});

test('a verdict is exact past 2^53, and text is only wrong', () => {
  expect(verdictOn('9007199254740993', '9007199254740992')).toBe('too-high');
  expect([verdictOn('abc', 'abd'), verdictOn('07', '7'), verdictOn('-8', '7')]).toEqual([
    'wrong',
    'wrong',
    'too-low',
  ]);
});
