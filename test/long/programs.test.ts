import { join } from 'node:path';
import { PROGRAMS } from '../support/programs.js';
import { ROOT, Sandbox } from '../support/sandbox.js';

describe.each(Object.entries(PROGRAMS))('%s', (name, right) => {
  async function compare(command: string, ...flags: string[]) {
    const box = new Sandbox();
    box.write('day.cjs', right);
    return JSON.parse((await box.aoc(['compare', name, '--with', command, '--json', ...flags])).stdout);
  }

  test('a small input shows the day’s first known mistake, and a right program is right on that input', async () => {
    await new Sandbox().aoc(['build', name]);
    const wrong = `node "${join(ROOT, 'test', 'support', 'mistaken.cjs')}" ${name} {}`;
    const { agree, witness, shrink, error } = await compare(wrong, '--hunt');
    expect([agree, error]).toEqual([false, undefined]);
    expect(witness.length).toBeLessThanOrEqual(400);
    expect(await compare('node day.cjs {}', '--input', shrink.file)).toMatchObject({ agree: true });
  });

  test('a right program is not accused', async () => {
    const { agree, witness, hunt } = await compare('node day.cjs {}', '--hunt', '--budget', '6');
    expect([agree, witness, hunt.failures]).toEqual([true, undefined, 0]);
    expect(hunt.tries).toBeGreaterThan(0);
  });
});
