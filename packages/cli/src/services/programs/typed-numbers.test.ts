import { formOf, typedNumbersIn } from './typed-numbers.js';

const literalsOf = (text, inputs) => typedNumbersIn({ root: '', file: 'day.py', text }, formOf(inputs)!);

test('numbers that are typed in once for each part are all replaced', () => {
  const source = "print('Part 1:', play(404, 71000))\nprint('Part 2:', play(404, 71000 * 100))";
  const [literal, other] = literalsOf(source, ['411 elves, 70123 turns\n', '455 elves, 72001 turns\n']);
  expect([literal.text, literal.line, other]).toEqual(['404 elves, 71000 turns', 1, undefined]);
  expect(literal.sourceWith('9 elves, 25 turns\n')).toBe(source.replaceAll('404, 71000', '9, 25'));
});

test('a minus is a sign or a dash, and a number that every input has is no blank', () => {
  const [area] = literalsOf('rows = -90..-60', ['Area 1: y=-80..-70', 'Area 1: y=-85..-75']);
  const [range] = literalsOf('range(111111, 222222)', ['123456-654321', '234567-765432']);
  expect([area.text, area.sourceWith('Area 1: y=-3..-2'), range.text, range.sourceWith('5-7')]).toEqual([
    'Area 1: y=-90..-60',
    'rows = -3..-2',
    '111111-222222',
    'range(5, 7)',
  ]);
});

test('a table may be padded and have either sign, and one of another size leaves no number in the source', () => {
  const [literal] = literalsOf('a = [-7, 12]; b = [9, 40]', ['a: 10  5\nb: -3 20', 'a:  4 11\nb: 12 -8']);
  expect([literal.sourceWith('a: 1 2\nb: 3 4'), literal.sourceWith('a: 1\nb: 3')]).toEqual([
    'a = [1, 2]; b = [3, 4]',
    'a = [?, ?]; b = [?, ?]',
  ]);
});

test.each([
  [['a 1 2', 'b 3 4']],
  [['1 2', '3 4 5']],
  [['a 1', 'a 2']],
  [['1 '.repeat(13), '2 '.repeat(13)]],
  [[]],
])('%j have no form', (inputs) => {
  expect(formOf(inputs)).toBeUndefined();
});
