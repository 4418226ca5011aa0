import { Outline } from './outline.js';

test('ids that count up are counted anew, in their own layout', () => {
  const lines = (pad: number) =>
    Array.from({ length: 10 }, (_, i) => `Card ${String(i + 1).padStart(pad)}: ${i}`).join('\n');
  expect(new Outline(lines(0)).text([[4, 9]])).toBe('Card 1: 4\nCard 2: 9');
  expect(new Outline(lines(2)).text([[4, 9]])).toBe('Card  1: 4\nCard  2: 9');
  expect(new Outline('1\n5\n3').text([[1, 2]])).toBe('5\n3');
});

test('a prefix keeps every section, and many blocks are records', () => {
  const sections = new Outline('a\nb\n\nc\nd');
  expect(sections.text(sections.prefix(1))).toBe('a\nb\n\nc');
  const records = new Outline(Array(5).fill('a\nb').join('\n\n'));
  expect(records.text(records.prefix(2))).toBe('a\nb\n\na\nb');
});
