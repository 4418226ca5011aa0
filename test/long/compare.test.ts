import { DAYS } from '../support/mistakes.js';
import { day, Sandbox } from '../support/sandbox.js';

async function workspaceWith(name: string, source: string) {
  const box = await Sandbox.workspace();
  box.plugin(name, source);
  box.write(`inputs/${name.replace('-', '/')}.txt`, (await box.aoc(`generate ${name} --seed 2000`)).stdout);
  return box;
}

describe.each(Object.entries(DAYS))('%s', (name, { right, mistakes }) => {
  test('a correct variant is not accused', async () => {
    const report = await (await workspaceWith(name, right)).json(`compare ${name} --shrink`);
    expect([report.status, report.agree, report.witness]).toEqual([0, true, undefined]);
  });

  test.each(Object.entries(mistakes))('%s shrinks to at most 12 lines', async (_, [from, to]) => {
    expect(right).toContain(from);
    const box = await workspaceWith(name, right.replace(from, to));
    const { status, agree, witness } = await box.json(`compare ${name} --shrink --save --budget 10`);
    expect([status, agree]).toEqual([1, false]);
    expect(witness.split('\n').length).toBeLessThanOrEqual(12);

    // The saved example shows this very mistake: it fails, and passes once the mistake is mended.
    expect(await box.statuses(`run ${name} --example`)).toEqual(['wrong']);
    box.write(`plugins/${name}/src/index.ts`, right);
    expect(await box.statuses(`run ${name} --example`)).toEqual(['correct']);
  });
});

test('the reference’s answer is hidden unless asked for', async () => {
  const box = await workspaceWith('2023-02', DAYS['2023-02']!.right.replace('r * g * b', 'r'));
  const [, secret] = await box.answers('run 2023 2 --variant reference');
  for (const flags of ['', ' --json', ' --shrink']) {
    expect((await box.aoc(`compare 2023 2${flags}`)).output).not.toMatch(new RegExp(`\\b${secret}\\b(?!,)`));
  }
  expect((await box.aoc('compare 2023 2 --reveal')).stdout).toContain(secret);
});

test('only the parts that both have are compared', async () => {
  const box = await Sandbox.workspace();
  box.plugin('2031-01');
  box.plugin('2031-01-half', day({ part2: 'return todo();' }));
  expect(await box.aoc('compare 2031 1')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('agree on part 1'),
  });
});

describe('without a generator', () => {
  async function suspecting(part1: string) {
    const box = await Sandbox.workspace();
    box.plugin('2031-01');
    box.plugin('2031-01-other', day({ part1 }));
    box.write('inputs/2031/01.txt', Array.from({ length: 90 }, (_, i) => 1000 + i).join('\n'));
    return box;
  }

  test.each([
    ['is wrong', 'return data.filter((n) => n !== 1080).length;'],
    ['throws', 'if (data.includes(1080)) throw new Error("no"); return data.length;'],
    ['hangs', 'while (data.includes(1080)); return data.length;'],
    [
      'is wrong, and throws on other inputs',
      'if (data.length === 3) throw new Error("no"); return data.filter((n) => n !== 1080).length;',
    ],
  ])('it shrinks for a variant that %s', async (mistake, part1) => {
    const box = await suspecting(part1);
    // Both variants run at once under this limit, so it leaves the healthy one ample time.
    const limit = mistake === 'hangs' ? ' --timeout 5 --budget 45' : '';
    expect(await box.json(`compare 2031 1 --shrink${limit}`)).toMatchObject({
      agree: false,
      witness: '1080',
    });
  });

  test('it gives its best find when the budget ends, or it is stopped', async () => {
    const box = await suspecting(
      ' for (const end = Date.now() + 300; Date.now() < end; ); return data.filter((n) => n !== 1080).length;',
    );
    const stopped = { witness: expect.stringContaining('1080'), shrink: { stopped: true } };
    expect(await box.json('compare 2031 1 --shrink --budget 1')).toMatchObject(stopped);

    const { child, next, ended } = box.start('compare 2031 1 --shrink --json');
    await next(/Looking for/);
    child.kill('SIGINT');
    expect(JSON.parse((await ended).stdout)).toMatchObject(stopped);
  });
});

describe('a day’s rule for cuts', () => {
  const rule = 'export const allowsCut = (text: string) => text.includes("1007");';
  async function witnessWith(source: string, first = 1000) {
    const box = await Sandbox.workspace();
    box.plugin('2031-01', `${day({})}\n${source}`);
    box.plugin('2031-01-other', day({ part1: 'return data.filter((n) => n !== 1080).length;' }));
    box.write('inputs/2031/01.txt', Array.from({ length: 90 }, (_, i) => first + i).join('\n'));
    const { witness, shrink } = await box.json('compare 2031 1 --shrink');
    return shrink.method && witness;
  }

  test('is kept', async () => expect(await witnessWith(rule)).toBe('1007\n1080'));
  test('does not hold for an input that breaks it', async () =>
    expect(await witnessWith(rule, 1050)).toBe('1080'));
  test('may refuse every cut', async () =>
    expect(await witnessWith('export const allowsCut = false;')).toBeUndefined());
});
