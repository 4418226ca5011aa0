import { InputError, refuse, solution, solve } from '../index.js';

const TEXT = '\n\n1\n\n  2\n3';

test.each([
  [undefined, 3, 1],
  [0, 3, 1],
  [1, 5, 3],
  [-1, 6, 1],
  [7, 3, 1],
])('a part that refuses record %s points to line %i, column %i', async (record, line, column) => {
  const refused = solve(solution({ part1: () => refuse('no good', { record }) }), TEXT);
  await expect(refused).rejects.toBeInstanceOf(InputError);
  await expect(refused).rejects.toMatchObject({ name: 'InputError', message: 'no good', line, column });
});

test('parse may refuse too, and so may a part after it has waited', async () => {
  const early = solution({ parse: () => refuse('early'), part1: () => 1 });
  const late = solution({ part1: () => Promise.resolve().then(() => refuse('late', { record: 2 })) });
  await expect(solve(early, TEXT)).rejects.toMatchObject({ message: 'early', line: 3 });
  await expect(solve(late, TEXT)).rejects.toMatchObject({ message: 'late', line: 6 });
});
