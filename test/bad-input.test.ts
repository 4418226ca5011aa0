import { join } from 'node:path';
import * as core from '@adventkit/core';
import { labelOf, Registry, type Plugin } from '@adventkit/core/host';
import fc from 'fast-check';

const registry = new Registry([{ path: join(__dirname, '..', 'plugins') }]);
const load = ({ folder }: Plugin) => import(join(folder, 'src', 'index.ts'));

const JUNK = ['', '', ' ', '\t', '\n', '\n\n', ...',;:|-07rGxé\0\x1a', '9'.repeat(20)];

/** A part's answer, or undefined for an `InputError`. Any other exception fails the test. */
async function attempt(Day: core.SolutionClass, text: string, part: 1 | 2) {
  try {
    return (await core.solve(Day, text, { part }))[`part${part}`];
  } catch (error) {
    if (error instanceof core.InputError) return undefined;
    throw error;
  }
}

function mutationsOf(text: string) {
  const edit = fc.tuple(fc.nat(text.length), fc.constantFrom(0, 1, 1, 3, 10_000), fc.constantFrom(...JUNK));
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce(
        (result, [at, length, insert]) => result.slice(0, at) + insert + result.slice(at + length),
        text,
      ),
    );
}

test.each(
  registry.plugins.filter(({ variant }) => variant).map((plugin) => [labelOf(plugin), plugin] as const),
)('%s: mutated input gives an InputError, or the default’s answer', async (_, plugin) => {
  const [main, variant] = [await load(registry.variantsOf(plugin)[0]!), await load(plugin)];
  const text = main.generate(new core.Random(1), 0.025);
  const property = fc.asyncProperty(mutationsOf(text), fc.constantFrom(1, 2), async (mutated, part) => {
    const wanted = await attempt(main.default, mutated, part);
    // A variant may refuse more, but whatever it takes, it reads alike.
    expect((await attempt(variant.default, mutated, part)) ?? wanted).toBe(wanted);
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('2022/5 notices that leading spaces were lost', async () => {
  const { default: Day } = await load(registry.variantsOf({ year: 2022, day: 5 })[0]!);
  await expect(core.solve(Day, '[A]\n    [B]\n 1   2\n\nmove 1 from 2 to 1')).rejects.toThrow(
    /leading spaces/,
  );
});
