import { sourceOf } from '@adventkit/core/host';
import { digest } from '../base/digest.js';
import type { Accepted, Guess } from '../services/store/ledger.js';
import { damageIn } from './damage.js';
import { judgeByLedger } from './judge.js';

const source = sourceOf('1\n2');
const input = digest(source.bytes);
const accepted = (by: Accepted['by']): Accepted => ({ part: 1, input, answer: '12', by });
const tooHigh: Guess = { part: 1, input, answer: '10', verdict: 'too-high', account: '7', at: '' };

test.each<[string, Accepted[], Guess[], string, string]>([
  ['nothing', [], [], '12', 'solved'],
  ['an accepted answer', [accepted('user')], [], '12', 'correct'],
  ['another accepted answer', [accepted('user')], [], '9', 'wrong'],
  ['an answer to another input', [{ ...accepted('site'), input: 'other' }], [], '9', 'solved'],
  ['a bound from the site', [], [tooHigh], '11', 'wrong'],
  ['a bound that it keeps', [], [tooHigh], '9', 'solved'],
  ['the site against the user', [accepted('user')], [tooHigh], '12', 'wrong'],
])('by %s', (_, answers, guesses, answer, status) => {
  expect(judgeByLedger({ answers, guesses }, source)(1, answer).status).toBe(status);
});

test('other parameters ask another question', () => {
  expect(
    judgeByLedger({ answers: [accepted('site')], guesses: [tooHigh] }, source, { size: '1' })(1, '11').status,
  ).toBe('solved');
});

test.each([
  ['a 1\nb 2\na 1\nb 2', 1],
  ['a 1\nb 2\n\na 1\nb 2\n\na 1\nb 2', 1],
  ['1,20,31,20,3', 1],
  ['a 1\nb 2\na 1\nb 3', 0],
  ['0\n'.repeat(100), 0],
  ['1212', 0],
])('%j gets %d warnings of a second paste', (text, count) => {
  expect(damageIn(sourceOf(text))).toHaveLength(count);
});
