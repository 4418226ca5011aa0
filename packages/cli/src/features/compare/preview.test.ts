import { previewOf } from './preview.js';

const rows = (count: number, row = '..#.......#.') => Array(count).fill(row).join('\n');

test.each([rows(100, '1'), `${rows(36)}\n\n4R2`])('a witness that has room is shown whole', (text) => {
  expect(previewOf(text)).toBe(text);
});

test('the moves below a large map are shown', () => {
  expect(previewOf(`${rows(200)}\n\n4R21L3`)).toBe(`${rows(20)}\n… and 180 more lines\n\n4R21L3`);
});

test('a list of many blocks is shown from its start', () => {
  const text = Array(30).fill(rows(2)).join('\n\n');
  expect(previewOf(text).split('\n')).toEqual([...text.split('\n').slice(0, 40), '… and 49 more lines']);
});

test('a long line is cut off', () => {
  expect(previewOf('7'.repeat(500))).toBe(`${'7'.repeat(200)}…`);
});
