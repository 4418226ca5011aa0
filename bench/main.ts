// pnpm bench [--inputs DIR] [SECTION ...]
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { calendar } from './calendar.js';
import { growth } from './growth.js';
import { aoc, inputOf, ROOT, type Figure } from './lab.js';
import { reading } from './reading.js';
import { solvers } from './solvers.js';
import { watch } from './watch.js';

const { values, positionals } = parseArgs({
  options: { inputs: { type: 'string' } },
  allowPositionals: true,
});
const inputs = values.inputs ? resolve(process.env.INIT_CWD ?? '.', values.inputs) : join(ROOT, 'inputs');
const sections: Record<string, () => Iterable<Figure> | AsyncIterable<Figure>> = {
  solvers: () => solvers(inputs),
  reading: () => reading((day) => inputOf(inputs, day)),
  growth,
  watch,
  calendar,
};

const unknown = positionals.find((name) => !(name in sections));
if (unknown) {
  console.error(`There is no section "${unknown}". The sections are ${Object.keys(sections).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
// This brings the tool's build and its code cache up to date.
aoc(['run', '2023', '4', '--example']);
for (const name of positionals.length > 0 ? positionals : Object.keys(sections)) {
  for await (const { what, ratio, atMost, atLeast, detail } of sections[name]!()) {
    const target = atMost ? `at most ${atMost}` : atLeast && `at least ${atLeast}`;
    const isMet = ratio <= (atMost ?? Infinity) && ratio >= (atLeast ?? 0);
    const verdict = target ? ` (target ${target}: ${isMet ? 'met' : 'MISSED'})` : '';
    console.log(`${ratio.toFixed(2).padStart(6)}×  ${what}${verdict}\n${' '.repeat(9)}${detail}`);
  }
}
