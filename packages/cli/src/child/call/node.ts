// Calls the functions of a user's JavaScript or TypeScript module, as protocol.ts describes.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { format } from 'node:util';
import { compileFunction } from 'node:vm';
import { PART_PARAMETER, type Form } from './protocol.js';

type Callable = (...args: unknown[]) => unknown;
type Class = new (...args: unknown[]) => Record<string, Callable>;

interface Exported {
  /** The function as it is written, which shows its parameters. */
  readonly written: Callable;
  readonly call: Callable;
}

const MOST_VALUES = 3;
const MOST_FOLDERS = 30;
/** A first parameter that takes its argument apart, as in `{ lines, text }`. */
const FIELDS = /^\s*\{([^{}]*)\}/;
const PARAMETERS = /^[^(=]*\(([^)]*)\)/;
const MODULE_WORD = /\b(exports?|import)\b/;
const DECLARATION = /^(?:(?:async )?function|class|const|let|var) +([\w$]+)/gm;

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
  name: () => '../'.repeat(MOST_FOLDERS) + resolve(path).slice(1),
};

/** What a module prints while it loads is not about the input that it is given here. */
async function loadQuietly(): Promise<unknown> {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = () => true;
  try {
    const source = readFileSync(file, 'utf8');
    const isScript = /\.c?js$/.test(file) && !MODULE_WORD.test(source);
    return isScript ? declaredIn(source) : ((await import(pathToFileURL(file).href)) as unknown);
  } finally {
    process.stdout.write = write;
  }
}

/** Runs a script that exports nothing, as one for a browser's console, and gives what it declares at its top level. */
function declaredIn(source: string): unknown {
  const filename = resolve(file);
  const names = Array.from(
    source.matchAll(DECLARATION),
    ([, name]) => `${name}: typeof ${name} === 'function' && ${name}`,
  );
  const own = {
    require: createRequire(filename),
    module: {},
    __filename: filename,
    __dirname: dirname(filename),
  };
  const script = compileFunction(`${source}\nreturn { ${names.join(', ')} };`, Object.keys(own), {
    filename,
  }) as Callable;
  return script(...Object.values(own));
}

/** The exports of a CommonJS module lie below `default`, and a default export may be an object or a list of functions. */
function* functionsIn(exports: unknown, depth = 0): Generator<[string, Exported]> {
  if (depth > 2 || Object(exports) !== exports) return;
  const prototype: unknown = Object.getPrototypeOf(exports);
  // An instance has its methods from its class.
  const methods = isClass((prototype as object | null)?.constructor) ? methodsOf(prototype) : [];
  for (const [key, value] of [...Object.entries(exports as Record<string, unknown>), ...methods]) {
    if (isClass(value)) yield* methodsIn(value);
    else if (typeof value === 'function') {
      const name = /^(default|\d+)$/.test(key) ? value.name || key : key;
      yield [name, { written: value as Callable, call: (value as Callable).bind(exports) }];
    }
    if (key === 'default' && !isClass(value)) yield* functionsIn(value, depth + 1);
  }
}

function* methodsIn(Day: Class): Generator<[string, Exported]> {
  const name = Day.name || 'Day';
  for (const [key, written] of methodsOf(Day)) yield [`${name}.${key}`, { written, call: written.bind(Day) }];
  for (const [key, written] of methodsOf(Day.prototype)) {
    if (parametersOf(written).parameters.length > 0)
      yield [`${name}().${key}`, { written, call: (...args) => new Day()[key]!(...args) }];
    else {
      // A class may inherit its constructor, so nothing shows whether that takes the input.
      const call = (input: unknown = undefined): unknown => new Day(input)[key]!();
      yield [`${name}(_).${key}`, { written: call, call }];
    }
  }
}

/** It reads no getter, which would run the user's code. */
function methodsOf(owner: unknown): [string, Callable][] {
  return Object.entries(Object.getOwnPropertyDescriptors(owner)).flatMap(([key, { value }]) =>
    key !== 'constructor' && typeof value === 'function' ? [[key, value as Callable]] : [],
  );
}

function isClass(value: unknown): value is Class {
  return typeof value === 'function' && /^class\b/.test(String(value));
}

const functions = new Map(functionsIn(await loadQuietly()));

/** The parameters as they are written, and the position of the one that picks the part, or else -1. */
function parametersOf(written: Callable): { parameters: string[]; position: number } {
  // An arrow function with no brackets has one.
  const list = PARAMETERS.exec(String(written))?.[1] ?? 'input';
  const parameters = list
    .replace(FIELDS, 'fields')
    .split(',')
    .flatMap((parameter) => parameter.trim() || []);
  return {
    parameters,
    position: parameters.slice(0, 2).findIndex((parameter) => PART_PARAMETER.test(parameter)),
  };
}

/** A function that takes an object apart gets the input in each field, as lines or a grid where the field's name says so. */
function inputFor(name: string, form: Form): unknown {
  const list = PARAMETERS.exec(String(functions.get(name)!.written))?.[1] ?? '';
  const fields = FIELDS.exec(list)?.[1]?.match(/(?<=^\s*|,\s*)\w+\b(?!\s*=)/g);
  const formOf = (field: string): Form => (field === 'lines' || field === 'grid' ? field : form);
  return fields
    ? Object.fromEntries(fields.map((field) => [field, INPUTS[formOf(field)]()]))
    : INPUTS[form]();
}

function resultOf(name: string, args: unknown[], part?: number): unknown {
  const { written, call } = functions.get(name)!;
  const { parameters, position } = parametersOf(written);
  if (part && position >= 0) {
    const [, isFirst, isSecond] = PART_PARAMETER.exec(parameters[position]!)!;
    args.splice(position, 0, isFirst || isSecond ? part === (isFirst ? 1 : 2) : part);
  }
  return call(...args);
}

function neededBy({ written }: Exported): number {
  const { position } = parametersOf(written);
  return written.length - Number(position >= 0 && position < written.length);
}

function argumentsFrom(parsed: unknown, needed: number): unknown[] {
  const values: unknown[] = needed > 1 ? Object.values(Object(parsed) as object) : [];
  if (needed > 1 && values.length !== needed)
    throw new TypeError(`The parser does not give ${needed} values`);
  return needed > 1 ? values : [parsed];
}

function listed(name: string, exported: Exported): string {
  const { parameters, position } = parametersOf(exported.written);
  const needed = neededBy(exported);
  const takesAny = parameters.length > Number(position >= 0);
  return `${name} ${needed} ${Number(takesAny)}${position >= 0 ? ' part' : ''}`;
}

function isData(result: unknown): boolean {
  if (typeof result !== 'object' || result === null) return false;
  const values: unknown[] =
    Symbol.iterator in result ? [...(result as Iterable<unknown>)] : Object.values(result);
  return values.length > MOST_VALUES || values.some((value) => typeof value === 'object');
}

if (words.length === 0) for (const [name, exported] of functions) console.log(listed(name, exported));

for (const word of words) {
  const [part, name, form, parser, numbers] = word.split(':') as [string, string, Form | '', string, string?];
  const args = form === '' ? [] : [inputFor(parser || name, form)];
  const first = parser
    ? argumentsFrom(await resultOf(parser, args), numbers ? 1 : neededBy(functions.get(name)!))
    : args;
  const result = await resultOf(name, [...first, ...(numbers?.split(',').map(Number) ?? [])], Number(part));
  if (result === undefined || (!part && isData(result))) continue;
  const shown = format(typeof result === 'bigint' ? String(result) : result);
  console.log(part ? `Part ${part}:${shown.includes('\n') ? '\n' : ' '}${shown}` : shown);
}
