import { Input, Random } from '@adventkit/core';
import { Device, evaluate, findShape, OPCODES, randomProgram, readProgram } from './index.js';

const read = (...lines) => readProgram(Input.from(lines.join('\n')));

test('every opcode agrees with bigint arithmetic, at any size', () => {
  const random = new Random(1);
  for (let round = 0; round < 60; round++) {
    const registers = [0, 1, 2, 3].map(() => random.int(0, random.pick([3, 2 ** 33, 2 ** 52])));
    const [a, b] = [random.int(0, 3), random.int(0, 3)];
    const [ra, rb, ia, ib] = [registers[a], registers[b], a, b].map(BigInt);
    const wanted = [ra + rb, ra + ib, ra * rb, ra * ib, ra & rb, ra & ib, ra | rb, ra | ib, ra, ia];
    wanted.push(...[ia > rb, ra > ib, ra > rb, ia === rb, ra === ib, ra === rb].map(BigInt));
    expect(OPCODES.map((opcode) => String(evaluate(opcode, a, b, registers)))).toEqual(wanted.map(String));
  }
});

test('writing to the bound register jumps, and a breakpoint pauses', () => {
  const device = new Device(
    read('#ip 5', 'seti 0 0 1', 'addi 1 2 1', 'gtri 1 3 2', 'addr 2 5 5', 'seti 0 0 5'),
  );
  const seen = [];
  while (device.run(2)) seen.push(device.registers[1]);
  expect(seen).toEqual([2, 4]);
});

test('a shortcut stands in for instructions, unless it declines', () => {
  const run = (shortcut) => {
    const device = new Device(read('#ip 5', 'seti 1 0 0', 'seti 2 0 1'), { shortcuts: [[0, shortcut]] });
    device.run();
    return device.registers.slice(0, 2);
  };
  expect([run(() => 1), run(() => undefined)]).toEqual([
    [0, 2],
    [1, 2],
  ]);
});

test('faults and endless loops are refused', () => {
  const run = (...lines) => new Device(read('#ip 5', 'seti 2 0 0', ...lines), { maxSteps: 99 }).run();
  expect(() => run('addr 6 0 0')).toThrow(/no register 6/);
  expect(() => run('seti 0 0 5')).toThrow(/after 99 steps/);
  expect(() => run('mulr 0 0 0', 'seti 0 0 5')).toThrow(/grows past/);
});

test('a shape is found wherever it was written', () => {
  const shape = 'seti $seed _ x\naddr x y y\nseti @0 _ ip';
  for (let seed = 0; seed < 20; seed++) {
    const text = randomProgram(new Random(seed), [...Array(seed % 3).fill('muli z 2 z'), shape], {
      $seed: seed,
      y: 0,
    });
    expect(findShape(read(text), shape)).toMatchObject([{ start: seed % 3, names: { $seed: seed, y: 0 } }]);
  }
});

test('operands may be swapped only where that is the same, and names are different registers', () => {
  const starts = (shape, ...lines) => findShape(read('#ip 5', ...lines), shape).map(({ start }) => start);
  expect(starts('addr x y y', 'addr 1 2 2', 'addr 2 1 2', 'addr 2 2 2', 'addr 5 2 2')).toEqual([0, 1]);
  expect(starts('gtrr x y y', 'gtrr 1 2 2', 'gtrr 2 1 2')).toEqual([0]);
});
