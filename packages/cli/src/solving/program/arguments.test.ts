import { guessArguments } from './arguments.js';

const wordsFor = (text: string) => guessArguments({ root: '', file: 'day1.py', text }, '').withoutInput;

test.each(['real', '--full', 'main', 'input', 'exec', 'solve'])('"%s" may pick the real input', (word) => {
  expect(wordsFor(`if sys.argv[1] == "${word}": run()`)[0]).toBe(` ${word}`);
});

test.each(['live', 'submit'])('"%s" might send an answer, and is never given', (word) => {
  expect(wordsFor(`if sys.argv[1] == "${word}": run()`)).not.toContain(` ${word}`);
});

test('a program that reads no argument is given no word', () => {
  expect(wordsFor('print("input")')).toEqual([]);
});
