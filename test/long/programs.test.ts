import { PROGRAMS } from '../support/programs.js';
import { Sandbox } from '../support/sandbox.js';

describe.each(Object.entries(PROGRAMS))('%s', (name, { mistake, from, to, right }) => {
  async function compare(box: Sandbox, source: string, ...flags: string[]) {
    box.write('day.cjs', source);
    const { stdout } = await box.aoc(['compare', name, '--with', 'node day.cjs {}', '--json', ...flags]);
    return JSON.parse(stdout);
  }

  test(`${mistake}: a small input shows it, and the mended program is right on that`, async () => {
    const box = new Sandbox();
    expect(right).toContain(from);
    const { agree, witness, shrink, error } = await compare(box, right.replace(from, to), '--hunt');
    expect([agree, error]).toEqual([false, undefined]);
    expect(witness.length).toBeLessThanOrEqual(400);
    expect(await compare(box, right, '--input', shrink.file)).toMatchObject({ agree: true });
  });

  test('the right program is not accused', async () => {
    const { agree, witness, hunt } = await compare(new Sandbox(), right, '--hunt', '--budget', '6');
    expect([agree, witness, hunt.failures]).toEqual([true, undefined, 0]);
    expect(hunt.tries).toBeGreaterThan(0);
  });
});
