import { excerpt } from './excerpt.js';

test('a long line is cut around the caret', () => {
  const [line, caret] = excerpt(`${'a'.repeat(5000)}!${'b'.repeat(5000)}`, 5001).split('\n');
  expect(line).toBe(`  …${'a'.repeat(36)}!${'b'.repeat(35)}…`);
  expect(caret!.indexOf('^')).toBe(line!.indexOf('!'));
});

test('the caret allows for escaped control characters', () => {
  expect(excerpt('\x1b\t!', 3)).toBe('  \\u001b !\n         ^');
});
