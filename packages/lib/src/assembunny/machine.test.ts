import { Input, Random } from '@adventkit/core';
import { Assembunny } from './index.js';

const load = (lines, options?) => Assembunny.from(Input.from(lines.replaceAll('; ', '\n')), options);

/** The registers after running step by step, unless that takes too long. */
function slowly(lines, start) {
  const code = lines.map((line) => line.split(' '));
  const registers = { ...start };
  const value = (operand) => registers[operand] ?? Number(operand);
  for (let at = 0, steps = 0; code[at]; at++) {
    if (steps++ > 600) return undefined;
    const [operation, x, y] = code[at];
    const target = operation === 'tgl' && code[at + value(x)];
    if (operation === 'cpy' && y in registers) registers[y] = value(x);
    if (operation === 'inc' && x in registers) registers[x]++;
    if (operation === 'dec' && x in registers) registers[x]--;
    if (operation === 'jnz' && value(x) !== 0) at += value(y) - 1;
    if (target) target[0] = { inc: 'dec', jnz: 'cpy', cpy: 'jnz' }[target[0]] ?? 'inc';
  }
  return registers;
}

test('loops that add and multiply, and near misses, agree with running step by step', () => {
  const random = new Random(12);
  const operand = () => random.pick(['a', 'b', 'c', 'd', '2', '-2', '-3']);
  const any = () =>
    random.chance(0.3)
      ? `${random.pick(['cpy', 'jnz'])} ${operand()} ${operand()}`
      : `${random.pick(['inc', 'dec', 'inc', 'dec', 'tgl', 'out'])} ${operand()}`;
  const [found, wanted] = [[], []];
  for (let round = 0; round < 2500; round++) {
    const [p, q, r] = random.shuffle('abcd');
    const inner = [`cpy ${operand()} ${q}`, `inc ${p}`, `dec ${q}`, `jnz ${q} -2`];
    const lines = [any(), ...inner, any(), `dec ${r}`, `jnz ${r} ${random.int(-7, -6)}`];
    if (random.chance(0.5)) lines[random.int(0, 7)] = any();
    const start = Object.fromEntries([...'abcd'].map((name) => [name, random.int(-1, 5)]));
    const registers = slowly(lines, start);
    if (!registers) continue;
    wanted.push(JSON.stringify([lines, registers]));
    found.push(JSON.stringify([lines, load(lines.join('; ')).restart(start).finish()]));
  }
  expect(wanted.length).toBeGreaterThan(500);
  expect(found).toEqual(wanted);
});

test('a product is exact, and takes few steps', () => {
  const computer = load('cpy b d; dec d; inc a; jnz d -2; inc c; jnz c -5', { maxSteps: 200 });
  expect(computer.restart({ b: 3 ** 20, c: -(3 ** 20) }).finish().a).toBe(3n ** 40n);
});

test('a toggle changes a loop that has run, and a restart changes it back', () => {
  const computer = load('cpy 3 b; inc a; dec b; jnz b -2; out a; tgl -4; jnz 1 -6');
  expect([computer.next(), computer.next(), computer.restart().next()]).toEqual([3, 0, 3]);
});

test('the state tells toggled programs apart', () => {
  const computer = load('out 0; tgl 2; jnz 1 -2; inc a');
  const states = [1, 2, 3].map(() => (computer.next(), computer.state));
  expect(states.map((state) => states.indexOf(state))).toEqual([0, 1, 0]);
});

test.each([
  ['inc a; jnz a -1', /never ends/],
  ['inc a; jnz 1 0', /never ends/],
  ['inc a; jnz 1 -1', /limit of steps/],
  ['cpy 2 a; cpy a b; cpy a d; cpy b c; inc a; dec c; jnz c -2; dec d; jnz d -5; jnz 1 -8', /4096 bits/],
  ['inc e', /expected/],
])('%s is refused', (lines, message) => {
  expect(() => load(lines, { maxSteps: 5000 }).finish()).toThrow(message);
});
