import { join } from 'node:path';
import * as core from '@adventkit/core';
import { readExamples, textOf } from '@adventkit/core/host';
import fc from 'fast-check';

const PLUGINS = join(__dirname, '..', 'plugins');
const load = async (name: string) => import(join(PLUGINS, name, 'src', 'index.ts'));

/** A part's answer, or undefined for an `InputError`. Any other exception fails the test. */
async function attempt(name: string, text: string, options: core.SolveOptions) {
  try {
    return Object.values(await core.solve((await load(name)).default, text, options))[0];
  } catch (error) {
    if (error instanceof core.InputError) return undefined;
    throw error;
  }
}

function mutationsOf(text: string) {
  const junk = fc.constantFrom(
    '',
    '',
    ' ',
    '\t',
    '\n',
    '\n\n',
    ',',
    ';',
    ':',
    '|',
    '-',
    '0',
    '7',
    '9'.repeat(20),
    'r',
    'G',
    'x',
    'é',
    '\0',
    '\x1a',
  );
  return fc
    .array(fc.tuple(fc.nat(text.length), fc.constantFrom(0, 1, 1, 3, 10_000), junk), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) =>
      edits.reduce(
        (result, [at, length, insert]) => result.slice(0, at) + insert + result.slice(at + length),
        text,
      ),
    );
}

test.each(['2023-02', '2023-04', '2024-19'])(
  '%s: mutated input gives an InputError, or the plain variant’s answer',
  async (name) => {
    const text = (await load(name)).generate(new core.Random(1), 0.025);
    const property = fc.asyncProperty(mutationsOf(text), fc.constantFrom(1, 2), async (mutated, part) => {
      const [tuned, plain] = [
        await attempt(name, mutated, { part }),
        await attempt(`${name}-plain`, mutated, { part }),
      ];
      // The plain variant may refuse more, but whatever it takes, it reads alike.
      expect(plain ?? tuned).toBe(tuned);
    });
    await fc.assert(property, { seed: 1, numRuns: 3000 });
  },
);

// A mutated Intcode program may rightly never halt.
const OTHERS = [
  '2020-15',
  '2022-05',
  '2022-10',
  '2023-01',
  '2023-11',
  '2024-14',
  '2024-16',
  '2024-17',
  '2024-25',
];

test.each(OTHERS)('%s: mutated input gives an answer or an InputError', async (name) => {
  const [example] = readExamples(join(PLUGINS, name));
  const property = fc.asyncProperty(
    mutationsOf(textOf(example!.load())),
    fc.constantFrom(1, 2),
    async (mutated, part) => {
      expect(await attempt(name, mutated, { part, params: example!.params })).not.toBe('');
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

test.each([...OTHERS, '2019-09', '2019-11', '2023-02', '2023-04', '2024-19'])(
  '%s: junk at the end is an error on its line',
  async (name) => {
    const [example] = readExamples(join(PLUGINS, name));
    const text = `${textOf(example!.load())}?`;
    const failure = core.solve((await load(name)).default, text, { params: example!.params });
    await expect(failure).rejects.toMatchObject({ name: 'InputError', line: text.split('\n').length });
  },
);

test.each([...OTHERS, '2019-09', '2019-11'])('%s: spaces after lines change nothing', async (name) => {
  const [example] = readExamples(join(PLUGINS, name));
  const text = `${textOf(example!.load()).replace(/$/gm, '  ')}\n \n`;
  expect(await attempt(name, text, { part: 1, params: example!.params })).toBe(example!.expected.get(1));
});

test('2022-05 notices that leading spaces were lost', async () => {
  const text = '[A]\n    [B]\n 1   2\n\nmove 1 from 2 to 1';
  await expect(core.solve((await load('2022-05')).default, text)).rejects.toThrow(/leading spaces/);
});
