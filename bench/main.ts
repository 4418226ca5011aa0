// pnpm bench [--inputs DIR] [--chart FILE.svg] [--against COMMIT [--its-node PATH] [--table FILE]]
//            [SECTION ...] [YEAR or YEAR-DD ...]
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { calendar } from './calendar.js';
import { days, memory, total } from './days.js';
import { growth } from './growth.js';
import { keys } from './keys.js';
import { aoc, inputOf, ROOT, type Figure, type Settings } from './lab.js';
import { older } from './older.js';
import { programs } from './programs.js';
import { reading } from './reading.js';
import { scaling } from './scaling.js';
import { solvers } from './solvers.js';
import { threads } from './threads.js';
import { watch } from './watch.js';

type Section = (settings: Settings) => Iterable<Figure> | AsyncIterable<Figure>;

const BY_DAY: Record<string, Section> = { total, days, memory, scaling, older };
const SECTIONS: Record<string, Section> = {
  ...BY_DAY,
  solvers,
  reading,
  keys,
  threads,
  growth,
  watch,
  programs,
  calendar,
};

const { values, positionals } = parseArgs({
  options: {
    inputs: { type: 'string' },
    chart: { type: 'string' },
    against: { type: 'string' },
    'its-node': { type: 'string' },
    table: { type: 'string' },
  },
  allowPositionals: true,
});
const [folder = join(ROOT, 'inputs'), chart, table] = [values.inputs, values.chart, values.table].map(
  (path) => path && resolve(process.env.INIT_CWD ?? '.', path),
);
const shipped = readdirSync(join(ROOT, 'plugins')).filter((name) => /^\d{4}-\d\d$/.test(name));
const named = positionals.filter((word) => word in SECTIONS);
const prefixes = positionals
  .filter((word) => !named.includes(word))
  .map((word) => word.replace(/[/-](\d+)$/, (_, day: string) => `-${day.padStart(2, '0')}`));

const unknown = prefixes.find((prefix) => !shipped.some((day) => day.startsWith(prefix)));
if (unknown) {
  console.error(
    `"${unknown}" is no year, day or section. The sections are ${Object.keys(SECTIONS).join(', ')}.`,
  );
  process.exit(2);
}

if (named.includes('older') && !values.against) {
  console.error('The section "older" needs a commit. Add --against COMMIT.');
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
// This brings the tool's build and its code cache up to date.
aoc(['run', '2023', '4', '--example']);
const chosen = shipped.filter(
  (day) => prefixes.length === 0 || prefixes.some((prefix) => day.startsWith(prefix)),
);
let withInput: string[] | undefined;
const settings: Settings = {
  get days() {
    return (withInput ??= chosen.filter((day) => inputOf(folder, day)));
  },
  inputOf: (day) => inputOf(folder, day)!,
  chart,
  table,
  against:
    values.against === undefined
      ? undefined
      : { commit: values.against, node: values['its-node'] ?? process.execPath },
};

for (const name of named.length > 0 ? named : Object.keys(prefixes.length > 0 ? BY_DAY : SECTIONS)) {
  for await (const { what, ratio, atMost, atLeast, detail } of SECTIONS[name]!(settings)) {
    const target = atMost ? `at most ${atMost}` : atLeast && `at least ${atLeast}`;
    const isMet = ratio <= (atMost ?? Infinity) && ratio >= (atLeast ?? 0);
    const verdict = target ? ` (target ${target}: ${isMet ? 'met' : 'MISSED'})` : '';
    console.log(`${ratio.toFixed(2).padStart(6)}×  ${what}${verdict}\n${' '.repeat(9)}${detail}`);
  }
}
