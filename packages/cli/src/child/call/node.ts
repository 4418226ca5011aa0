// Calls the functions of a user's JavaScript or TypeScript module, as protocol.ts describes.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { format } from 'node:util';
import type { Form } from './protocol.js';

interface Exported {
  readonly call: (input: unknown) => unknown;
  /** The object that has it, which is its `this`. */
  readonly owner: unknown;
}

const MOST_VALUES = 3;
const NO_PARAMETERS = /^[^(=]*\(\s*\)/;

const [file, path, ...words] = process.argv.splice(2) as [string, string, ...string[]];

const raw = (): string => readFileSync(path, 'utf8');
const text = (): string => raw().replaceAll('\r\n', '\n').replace(/\n+$/, '');
const INPUTS: Record<Form, () => unknown> = {
  text,
  lines: () => text().split('\n'),
  path: () => path,
  rawText: raw,
  rawLines: () => raw().split('\n'),
  numbers: () => text().match(/-?\d+/g)?.map(Number) ?? [],
  grid: () => Array.from(text().split('\n'), (line) => [...line]),
};

/** What a module prints while it loads is not about the input that it is given here. */
async function loadQuietly(): Promise<unknown> {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = () => true;
  try {
    return (await import(pathToFileURL(file).href)) as unknown;
  } finally {
    process.stdout.write = write;
  }
}

/** The exports of a CommonJS module lie below `default`, and a default export may be an object or a list of functions. */
function* functionsIn(exports: unknown, depth = 0): Generator<[string, Exported]> {
  if (depth > 2 || Object(exports) !== exports) return;
  for (const [key, value] of Object.entries(exports as Record<string, unknown>)) {
    if (typeof value === 'function' && !/^class\b/.test(String(value))) {
      const name = /^(default|\d+)$/.test(key) ? value.name || key : key;
      yield [name, { call: value as Exported['call'], owner: exports }];
    }
    if (key === 'default') yield* functionsIn(value, depth + 1);
  }
}

const functions = new Map(functionsIn(await loadQuietly()));

function resultOf(name: string, input: unknown): unknown {
  const { call, owner } = functions.get(name)!;
  return call.call(owner, input);
}

function isData(result: unknown): boolean {
  if (typeof result !== 'object' || result === null) return false;
  const values: unknown[] =
    Symbol.iterator in result ? [...(result as Iterable<unknown>)] : Object.values(result);
  return values.length > MOST_VALUES || values.some((value) => typeof value === 'object');
}

if (words.length === 0)
  for (const [name, { call }] of functions)
    console.log(`${name} ${call.length} ${NO_PARAMETERS.test(String(call)) ? 0 : 1}`);

for (const word of words) {
  const [part, name, form, parser] = word.split(':') as [string, string, Form | '', string];
  const input = form === '' ? undefined : INPUTS[form]();
  const result = await resultOf(name, parser ? await resultOf(parser, input) : input);
  if (result === undefined || (!part && isData(result))) continue;
  const shown = format(typeof result === 'bigint' ? String(result) : result);
  console.log(part ? `Part ${part}:${shown.includes('\n') ? '\n' : ' '}${shown}` : shown);
}
