import { Input } from '@adventkit/core';
import { Intcode } from './index.js';

const run = (program: string, input = 0n) => [...new Intcode(Input.from(program)).run(() => input)];

test.each([
  ['3,50,1001,50,-7,51,4,51,99', 2n, [-5n]],
  ['109,900,203,5,22202,5,5,6,204,6,99', 2n ** 40n, [2n ** 80n]],
  ['3,50,1008,50,4,51,4,51,1007,50,4,51,4,51,99', 4n, [1n, 0n]],
  ['1105,0,99,1106,0,8,104,1,104,2,99', 0n, [2n]],
])('%s runs', (program, input, output) => {
  expect(run(program, input)).toEqual(output);
});

test.each([
  ['104,1,42', 7, /42 is not an opcode/],
  ['104,x', 5, /expected a number/],
  ['4,-1,99', 1, /not an address/],
  ['304,1,99', 1, /not a parameter mode/],
  ['103,1,99', 1, /immediate/],
])('%s fails at its place', (program, column, message) => {
  expect(() => run(program)).toThrow(
    expect.objectContaining({ column, message: expect.stringMatching(message) }),
  );
});

test.each([undefined, 0.5, 2 ** 53])('an input of %p is an error', (value) => {
  const computer = new Intcode(Input.from('3,0,4,0,99'));
  expect(() => [...computer.run(() => value)]).toThrow(/input must be a safe integer or a bigint/);
});

test('it reads only when it must, and a new run goes on where the last stopped', () => {
  const computer = new Intcode(Input.from('104,1,3,0,4,0,99'));
  const read = jest.fn(() => 7n);
  const [first] = computer.run(read);
  expect([first, read.mock.calls.length]).toEqual([1n, 0]);
  expect(() => computer.fail('no')).toThrow(expect.objectContaining({ column: 7 }));
  expect([...computer.run(read)]).toEqual([7n]);
});
