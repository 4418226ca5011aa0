import { Progress, withinBudget } from './budget.js';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** @param finds The length of the witness that is found in each of some seconds. */
async function secondsTaken(finds: Record<number, number>, progress?: Progress) {
  return withinBudget({ budgetSeconds: 20, timeoutSeconds: 0, progress }, async ({ signal }) => {
    let second = 0;
    for (; !signal!.aborted; second++) {
      if (second in finds) progress?.found('x'.repeat(finds[second]!));
      jest.advanceTimersByTime(1000);
    }
    return second;
  });
}

test.each([
  ['a small witness', { 19: 400 }, 20],
  ['a large one that no longer shrinks', { 2: 900 }, 20],
  ['a large one that still shrinks', { 15: 900, 25: 700, 35: 300 }, 40],
  ['no witness', {}, 60],
])('a search with %s ends when more time would not pay', async (_, finds, seconds) => {
  expect(await secondsTaken(finds, new Progress())).toBe(seconds);
});

test('a budget that the user gives is kept', async () => {
  expect(await secondsTaken({})).toBe(20);
});
