import { Fault } from '../fault.js';

/** Values that replace a day's `static params`. */
export interface Overrides {
  /** From an example or a script: each must have its default's type. */
  readonly values?: Readonly<Record<string, unknown>>;
  /** From the command line: each is read as its default's type. These win. */
  readonly texts?: Readonly<Record<string, string>>;
}

/** The parameters for one instance. They are a copy, so a part that changes a list in them affects no other. */
export function resolveParams(defaults: object = {}, { values = {}, texts = {} }: Overrides = {}): object {
  const params: Record<string, unknown> = { ...defaults };
  const defaultOf = (name: string): unknown => {
    if (Object.hasOwn(defaults, name)) return (defaults as Record<string, unknown>)[name];
    const known = Object.keys(defaults).join(', ');
    throw new Fault(`unknown parameter "${name}". This day has ${known || 'no `static params`'}`);
  };

  for (const [name, value] of Object.entries(values)) params[name] = check(name, value, defaultOf(name));
  for (const [name, text] of Object.entries(texts)) {
    params[name] = check(name, fromText(text, defaultOf(name)), defaultOf(name));
  }
  return mapValues(params, copy);
}

function check(name: string, given: unknown, model: unknown): unknown {
  const value = exact(name, given, model);
  if (kindOf(value) === kindOf(model)) return value;
  const found = typeof given === 'bigint' ? `${given}n` : JSON.stringify(given);
  throw new Fault(
    `parameter "${name}" must be of type ${kindOf(model)}, like its default, but it is ${found}`,
  );
}

/** Makes a bigint wherever the default has one, and refuses an integer that may have been rounded, at any depth. */
function exact(name: string, value: unknown, model: unknown): unknown {
  const modelAt = (key: string | number): unknown => (model as Record<string, unknown> | undefined)?.[key];
  if (Array.isArray(value))
    return value.map((item, index) => exact(name, item, modelAt(index) ?? modelAt(0)));
  if (isPlain(value)) return mapValues(value, (item, key) => exact(name, item, modelAt(key)));
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    const remedy = typeof model === 'bigint' ? 'Put its digits in quotes' : 'Give it a bigint default';
    throw new Fault(`parameter "${name}" is too large for a number. ${remedy}`);
  }
  // JSON has no bigint, so one comes as digits or as a safe integer.
  const isInteger = typeof value === 'string' ? /^-?\d+$/.test(value) : Number.isInteger(value);
  return typeof model === 'bigint' && isInteger ? BigInt(value as string | number) : value;
}

function fromText(text: string, model: unknown): unknown {
  if (typeof model === 'string' || typeof model === 'bigint') return text;
  if (typeof model === 'number')
    return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** A function, or an instance of a day's own class, has no copy that still works, and so is passed as it is. */
function copy(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copy);
  if (isPlain(value)) return mapValues(value, copy);
  if (value instanceof Map) return new Map(Array.from(value, (entry) => copy(entry) as [unknown, unknown]));
  if (value instanceof Set) return new Set(Array.from(value, copy));
  return ArrayBuffer.isView(value) || value instanceof Date ? structuredClone(value) : value;
}

/** Objects from another realm, such as jest's, have a prototype of their own. */
function isPlain(value: unknown): value is Record<string, unknown> {
  return (
    kindOf(value) === 'object' &&
    Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype) === null
  );
}

function mapValues(
  record: Record<string, unknown>,
  change: (value: unknown, key: string) => unknown,
): object {
  const changed = { ...record };
  for (const key of Object.keys(changed)) changed[key] = change(changed[key], key);
  return changed;
}

function kindOf(value: unknown): string {
  return Array.isArray(value) ? 'array' : value === null ? 'null' : typeof value;
}
