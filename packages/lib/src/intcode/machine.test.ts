import { Input } from '@adventkit/core';
import fc from 'fast-check';
import { Machine } from './index.js';

const load = (program, options?) => Machine.from(Input.from(program), options);
const narrow = (value) => (Number.isSafeInteger(Number(value)) ? Number(value) : value);
const ECHO = '3,9,4,9,1105,1,0';

/** The plainest machine. It gives up on a long run or a huge number. */
function naive(program, inputs) {
  const memory = new Map(program.map((word, address) => [BigInt(address), word]));
  const outputs = [];
  const queue = [...inputs];
  let [pointer, base] = [0n, 0n];
  const fault = new Error();
  const at = (address) => memory.get(address) ?? 0n;
  const checked = (address) => {
    if (address < 0n) throw fault;
    return address;
  };
  const mode = (n) => (at(pointer) / 10n ** (n + 1n)) % 10n;
  const address = (n) => checked([at(pointer + n), pointer + n, at(pointer + n) + base][mode(n)] ?? -1n);
  const value = (n) => at(address(n));
  const store = (n, word) => {
    memory.set(checked(mode(n) === 1n ? -1n : address(n)), BigInt(word));
    pointer += n + 1n;
  };
  const jump = (isTaken) => (pointer = isTaken ? checked(value(2n)) : pointer + 3n);
  const actions = {
    1: () => store(3n, value(1n) + value(2n)),
    2: () => store(3n, value(1n) * value(2n)),
    3: () => store(1n, queue.shift()),
    4: () => [outputs.push(value(1n)), (pointer += 2n)],
    5: () => jump(value(1n) !== 0n),
    6: () => jump(value(1n) === 0n),
    7: () => store(3n, value(1n) < value(2n)),
    8: () => store(3n, value(1n) === value(2n)),
    9: () => [(base += value(1n)), (pointer += 2n)],
  };
  const result = (end) => ({ end, outputs, memory });
  try {
    for (let step = 0; step < 100 && [...memory.values()].every((word) => word ** 2n < 2n ** 999n); step++) {
      const opcode = at(pointer) % 100n;
      if (opcode === 99n) return result('halts');
      if (opcode === 3n && queue.length === 0) return result('waits');
      (actions[opcode] ?? (() => checked(-1n)))();
    }
  } catch (error) {
    if (error !== fault) throw error;
    return result(`(at address ${pointer})`);
  }
}

const around = (...centres) =>
  fc.tuple(fc.constantFrom(...centres), fc.bigInt(-2n, 2n)).map(([centre, offset]) => centre + offset);
const word = fc.oneof(
  { weight: 6, arbitrary: fc.bigInt(0n, 130n) },
  { weight: 3, arbitrary: around(0n, 2n ** 18n, 2n ** 27n, 2n ** 32n, 2n ** 53n, -(2n ** 53n), 10n ** 20n) },
);
const mode = fc.constantFrom(0, 1, 1, 2);
const instruction = fc
  .tuple(fc.integer({ min: 1, max: 9 }), mode, mode, fc.constantFrom(0, 2), word, word, word)
  .map(([opcode, a, b, c, ...words]) => [
    BigInt(opcode + 100 * (opcode === 3 ? c : a) + 1000 * b + 10_000 * c),
    ...words.slice(0, [0, 3, 3, 1, 1, 2, 2, 3, 3, 1][opcode]),
  ]);
const programs = fc.array(instruction, { maxLength: 16, size: 'max' }).map((all) => [...all.flat(), 99n]);

test('it agrees with a naive machine on outputs, memory and how the run ends, copied or not', () => {
  const property = fc.property(programs, fc.array(word), fc.boolean(), (program, inputs, isCopied) => {
    const expected = naive(program, inputs);
    fc.pre(expected !== undefined);
    let machine = load(program.join()).send(...inputs);
    const outputs = [];
    let end;
    try {
      for (let value; (value = (machine = isCopied ? machine.copy() : machine).next()) !== undefined;) {
        outputs.push(value);
      }
      end = machine.isHalted ? 'halts' : machine.isWaiting && 'waits';
    } catch (error) {
      end = error.message;
    }
    expect(end).toContain(expected.end);
    expect(outputs).toEqual(expected.outputs.map(narrow));
    const addresses = [...expected.memory.keys()];
    expect(addresses.map((at) => machine.read(at))).toEqual([...expected.memory.values()].map(narrow));
  });
  fc.assert(property, { seed: 2019, numRuns: 2000 });
});

test.each([1000n, 2n ** 18n - 2n, 2n ** 53n - 2n, 10n ** 30n])('it runs code at address %s', (start) => {
  const machine = load(`1105,1,${start}`);
  [1102, 0, -5, 0, 4, 0, 99].forEach((word, offset) => machine.write(start + BigInt(offset), word));
  expect(machine.finish()).toEqual([0]);
});

test('a copy shares nothing with its original', () => {
  const big = 2n ** 70n;
  const original = load(ECHO).write(20, big).write(big, 1).send(7);
  const copy = original.copy().write(20, -big).write(big, 2).write(21, 3).send(8);
  expect([copy.run(), original.run()]).toEqual([[7, 8], [7]]);
  expect([20, big, 21].map((address) => original.read(address))).toEqual([big, 1, 0]);
});

test('it pauses for input, and goes on', () => {
  const machine = load('3,0,4,0,99');
  expect([machine.run(), machine.isWaiting, machine.isHalted]).toEqual([[], true, false]);
  expect(machine.send(5n).isWaiting).toBe(false);
  expect([machine.nextInt(), machine.runInts(), machine.isHalted]).toEqual([5, [], true]);
});

test('it speaks ASCII, and keeps other outputs apart', () => {
  const machine = load(ECHO).sendLines('north', '').send(128, -1);
  expect(machine.runText()).toEqual({ text: 'north\n\n', values: [128, -1] });
  expect(() => machine.sendLines('café')).toThrow(/takes ASCII/);
});

test.each([
  ['104,1, 42', 'run', 8, /42 is not an opcode \(at address 2\)/],
  ['1105,1,50', 'run', 8, /0 is not an opcode \(at address 50\)/],
  ['11101,1,1,0,99', 'run', 1, /immediate/],
  ['301,1,1,0,99', 'run', 1, /3 is not a parameter mode/],
  ['1105,1,-3', 'run', 1, /-3 is not an address/],
  ['9007199254740993,x', 'run', 18, /expected a number/],
  ['104,1,3,0', 'finish', 7, /waits for an input/],
  ['3,0', 'nextInt', 1, /expected an output, but the program waits/],
  ['99', 'nextInt', 1, /expected an output, but the program halts/],
  ['104,9007199254740992,99', 'runInts', 22, /too large/],
])('%s fails at its place in %s', (program, method, column, message) => {
  expect(() => load(program)[method]()).toThrow(
    expect.objectContaining({ column, message: expect.stringMatching(message) }),
  );
});

test.each([
  ['spins', '1105,1,0'],
  ['prints', '104,1,1105,1,0'],
  ['squares', '2,7,7,7,1105,1,0,3'],
  ['fills far memory', '109,999999,21101,1,1,0,1105,1,0'],
])('a program that %s for ever is stopped', (_, program) => {
  const machine = load(program, { maxSteps: 100_000 });
  expect(() => {
    for (;;) machine.next();
  }).toThrow(expect.objectContaining({ line: 1, message: expect.stringMatching(/in 100000 steps/) }));
});

test('the limit allows exactly its steps', () => {
  expect(load('1101,1,2,0,4,0,99', { maxSteps: 2 }).finish()).toEqual([3]);
  expect(() => load('1101,1,2,0,4,0,99', { maxSteps: 1 }).finish()).toThrow(/maxSteps.* \(at address 4\)/);
  expect(() => load('99', { maxSteps: NaN })).toThrow(/maxSteps must be/);
});

test.each([undefined, null, 1.5, NaN, 2 ** 53, '1', true])('%p is no input, word or address', (value) => {
  expect(() => load(ECHO).send(value)).toThrow(/input must be a safe integer/);
  expect(() => load(ECHO).write(0, value)).toThrow(/word must be a safe integer/);
  expect(() => load(ECHO).read(value)).toThrow(/address must be a safe integer/);
});

test('a negative address is refused', () => {
  expect(() => load(ECHO).write(-1, 0)).toThrow(/cannot be negative/);
});
