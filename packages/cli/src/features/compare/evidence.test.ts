import type { Party } from './contender.js';
import { Evidence } from './evidence.js';

const party = (...answers: number[]) =>
  ({
    contender: {},
    results: answers.map((answer, index) => ({ part: index + 1, status: 'solved', answer: String(answer) })),
  }) as unknown as Party;
const trial = (reference: Party, suspect: Party) => ({ text: 'small', reference, suspect });
const tooHighInPart2 = () =>
  new Evidence({ ...trial(party(10, 20), party(10, 21)), symptom: { part: 2, kind: 'higher' } });

test('a trial must go wrong in the same way, and only there', () => {
  const suspects = [party(1, 3), party(1, 2), party(1, 1), party(0, 3)];
  expect(suspects.map((suspect) => tooHighInPart2().admits(trial(party(1, 2), suspect), false))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('a generated input may spoil both parts, once the program has been right on others of its size', () => {
  const evidence = tooHighInPart2();
  const spoilt = trial(party(1, 2), party(0, 3));
  expect(evidence.admits(spoilt, true)).toBe(false);
  for (const answer of [4, 5, 6]) evidence.admits(trial(party(answer, 2), party(answer, 2)), true);
  expect([evidence.admits(spoilt, true), evidence.admits(spoilt, false)]).toEqual([true, false]);
});
