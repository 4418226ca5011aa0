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
  const kindFor = (name: string): string => {
    if (Object.hasOwn(defaults, name)) return kindOf(params[name]);
    const known = Object.keys(defaults).join(', ');
    throw new Fault(`unknown parameter "${name}". This day has ${known || 'no `static params`'}`);
  };

  for (const [name, value] of Object.entries(values)) params[name] = check(name, kindFor(name), value);
  for (const [name, text] of Object.entries(texts)) {
    params[name] = check(name, kindFor(name), fromText(kindFor(name), text));
  }
  const isFlat = Object.values(params).every((value) => typeof value !== 'object');
  return isFlat ? params : structuredClone(params);
}

function check(name: string, kind: string, value: unknown): unknown {
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER && kind === 'number') {
    throw new Fault(`parameter "${name}" is too large for a number. Give it a bigint default`);
  }
  if (kindOf(value) === kind) return value;
  // JSON has no bigint, so an example gives one as digits or as a safe integer.
  const isDigits = typeof value === 'string' && /^-?\d+$/.test(value);
  if (kind === 'bigint' && (isDigits || Number.isSafeInteger(value))) return BigInt(value as string | number);
  const found = typeof value === 'bigint' ? `${value}n` : JSON.stringify(value);
  throw new Fault(`parameter "${name}" must be of type ${kind}, like its default, but it is ${found}`);
}

function fromText(kind: string, text: string): unknown {
  if (kind === 'string' || kind === 'bigint') return text;
  if (kind === 'number') return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function kindOf(value: unknown): string {
  return Array.isArray(value) ? 'array' : value === null ? 'null' : typeof value;
}
