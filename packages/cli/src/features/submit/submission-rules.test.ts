import { Owner } from '../../services/site/owner.js';
import type { Guess, Ledger } from '../../services/store/ledger.js';
import { spell } from './spelling.js';
import { reasonsAgainst, Standing } from './submission-rules.js';

const [OURS, EXPIRED, THEIRS, UNASKED] = ['a', 'b', 'c', 'd'].map((digit) => digit.repeat(16)) as [
  string,
  string,
  string,
  string,
];
const owner = new Owner(OURS, { [OURS]: '7', [EXPIRED]: '7', [THEIRS]: '8' });
const tooHigh = (account: string): Guess => ({ part: 1, answer: '10', verdict: 'too-high', account, at: '' });

function standing(ledger: Partial<Ledger>, isForced = false) {
  return new Standing({ answers: [], guesses: [], ...ledger }, owner, 'input', isForced);
}

test.each([
  ['7', 1, 1],
  [EXPIRED, 1, 1],
  [UNASKED, 1, 0],
  [THEIRS, 0, 0],
  ['8', 0, 0],
])('a verdict to %s gives %d reasons, and %d if forced', (account, plain, forced) => {
  const count = (isForced: boolean) =>
    reasonsAgainst(
      { part: 1, answer: '11', isComputed: false },
      standing({ guesses: [tooHigh(account)] }, isForced),
      0,
    ).length;
  expect([count(false), count(true)]).toEqual([plain, forced]);
});

test('stars count only for the account that has them', () => {
  expect(
    standing({ stars: 2, progress: { 7: { stars: 1, answers: ['3'] }, 8: { stars: 2 } } }).solution(1),
  ).toEqual({ answer: '3', by: 'site' });
  expect(standing({ stars: 2, progress: { 7: { stars: 1 }, 8: { stars: 2 } } }).solution(2)).toBeUndefined();
  expect(standing({ stars: 1 }).solution(1)).toEqual({ by: 'site' });
  expect(standing({ stars: 1, download: { input: 'input', account: THEIRS } }).solution(1)).toBeUndefined();
});

test.each([
  ['10.0', '10'],
  ['11n', '11'],
  ['+5', '5'],
  ['1,000', '1000'],
  ['1_234', '1234'],
  ['−７', '-7'],
  ['"12"', '12'],
  ['\x1b[1;32m35\x1b[0m', '35'],
  ['\u200b3\u20605\ufeff', '35'],
  ['35\r\n', '35'],
  [' \x1b[33m"ABC"\x1b[39m\u00a0', 'ABC'],
  ['2-', '2-'],
  ['a1', 'a1'],
  ['0123', '0123'],
  ['6,1', '6,1'],
  ['4,6,3,5', '4,6,3,5'],
  ['annulled', 'annulled'],
  ['18f47a30', '18f47a30'],
  ['2=-1=0', '2=-1=0'],
])('%s is sent as %s', (given, answer) => {
  expect(spell(given, { isNumber: false })).toEqual({ answer });
});

test.each([
  'undefined,undefined',
  'NaN',
  '[object Object]',
  '1e+21',
  'null,3',
  '-Infinity',
  '10.5',
  '1.000',
  '0x1f',
  'true',
  '117,120',
  '[1,2]',
  '6, 1',
  'Part 1: ABC',
  '35 steps',
  '\u200b',
])('%s is not sent', (given) => {
  expect(spell(given, { isNumber: false }).objection).toContain(given);
});

test.each(['Part 1: 35', 'part2 35', 'Answer:35', 'total = 35', '[35]', '[ 35 ]', '(35,)', '35;'])(
  '%s is not sent even by force, and the number is offered',
  (given) => {
    expect(spell(given, { isNumber: false, isForced: true }).objection).toContain('--answer 35');
  },
);

test('force sends an unusual answer as it is', () => {
  expect(spell('[1, 2]', { isNumber: false, isForced: true })).toEqual({ answer: '[1, 2]' });
});

test('once the site wants a number, only a number goes', () => {
  expect(['117,120', '010', 'ten'].map((given) => spell(given, { isNumber: true }))).toEqual([
    { answer: '117120' },
    { answer: '10' },
    { answer: 'ten', objection: expect.stringContaining('not a number') },
  ]);
});
