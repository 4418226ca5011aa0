import { absolutePathsIn, namesPath, redirected } from './absolute-paths.js';

test('a path is moved with all that lies below it, and its namesakes stay', () => {
  const source = `chdir('/me/aoc'); open(f"/me/aoc/{day}.txt"); open("/me/aoc2/x"); print("in /me/aoc")`;
  expect(redirected(source, [['/me/aoc', '/copy']])).toBe(
    `chdir('/copy'); open(f"/copy/{day}.txt"); open("/me/aoc2/x"); print("in /me/aoc")`,
  );
});

test('a path of Windows is found however its separators are written', () => {
  for (const source of ['r"C:\\aoc\\7.txt"', '"C:\\\\aoc\\\\7.txt"'])
    expect(namesPath(source, 'C:\\aoc')).toBe(true);
});

test('standard input is no file of the owner’s', () => {
  expect(absolutePathsIn(`read('/dev/stdin'); read('/me/input.txt')`)).toEqual(['/me/input.txt']);
});
