import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';
import { circuit } from './generate.js';

testExamples(Day);

function pressesUntilRx(text) {
  const lines = text.split('\n').map((line) => line.match(/\w+|[%&]/g));
  const modules = new Map(
    lines
      .map((words) => (words[0] === 'broadcaster' ? ['', ...words] : words))
      .map(([kind, name, ...targets]) => [name, { kind, targets, heard: {} }]),
  );
  for (const [name, { targets }] of modules)
    for (const to of targets) if (to !== 'rx') modules.get(to).heard[name] = false;
  for (let press = 1; ; press++) {
    const queue = [['button', 'broadcaster', false]];
    for (const [from, to, isHigh] of queue) {
      if (to === 'rx' && !isHigh) return press;
      const module = modules.get(to);
      if (!module || (module.kind === '%' && isHigh)) continue;
      module.heard[from] = isHigh;
      module.isOn = !module.isOn;
      const level = { '%': module.isOn, '&': Object.values(module.heard).includes(false), '': false }[
        module.kind
      ];
      for (const target of module.targets) queue.push([to, target, level]);
    }
  }
}

test.each([[[3, 5, 7]], [[9, 15]], [[21, 3, 35]], [[13]], [[17, 17]]])(
  'counters of %j agree with pressing on',
  async (periods) => {
    const text = circuit(new Random(periods[0]), periods);
    expect(await solve(Day, text, { part: 2 })).toEqual({ part2: String(pressesUntilRx(text)) });
  },
);

test('a counter that does not reset to 0 is refused', async () => {
  const text = 'broadcaster -> a\n%a -> b, h\n%b -> c\n%c -> h\n&h -> a, i\n&i -> g\n&g -> rx';
  await expect(solve(Day, text, { part: 2 })).rejects.toMatchObject({ line: 3 });
});

test('pulses that never settle are refused', async () => {
  await expect(solve(Day, 'broadcaster -> a\n&a -> a', { part: 1 })).rejects.toThrow('do not settle');
});

test('a small generated input has under 400 characters', () => {
  for (let seed = 1; seed <= 10; seed++) expect(generate(new Random(seed), 0.01).length).toBeLessThan(400);
});
