import { Evidence } from './evidence.js';
import type { Run } from './run.js';
import { METHODS } from './shrinking/methods.js';

const run = (...answers: number[]) =>
  ({
    day: { plugin: { program: {} } },
    results: answers.map((answer, index) => ({ part: index + 1, status: 'solved', answer: String(answer) })),
  }) as unknown as Run;
const trial = (reference: Run, suspect: Run) => ({ text: 'small', reference, suspect });
const tooHighInPart2 = () =>
  new Evidence({ ...trial(run(10, 20), run(10, 21)), difference: { part: 2, kind: 'higher' } });

test('a trial must go wrong in the same way, and only there', () => {
  const suspects = [run(1, 3), run(1, 2), run(1, 1), run(0, 3)];
  expect(
    suspects.map((suspect) => tooHighInPart2().admits(trial(run(1, 2), suspect), METHODS.lines)),
  ).toEqual([true, false, false, false]);
});

test('a generated input may spoil both parts, once the program has been right on others of its size', () => {
  const evidence = tooHighInPart2();
  const spoilt = trial(run(1, 2), run(0, 3));
  expect(evidence.admits(spoilt, METHODS.generator)).toBe(false);
  for (const answer of [4, 5, 6]) evidence.admits(trial(run(answer, 2), run(answer, 2)), METHODS.generator);
  expect([evidence.admits(spoilt, METHODS.generator), evidence.admits(spoilt, METHODS.lines)]).toEqual([
    true,
    false,
  ]);
});
