// A process serves again only if its last solution cannot have left anything in it. A solution can reach two things:
//
// - Node. It has to ask for that by name, as a module or a global, and any such name ends the process after the part.
//   Node's own objects are never read or changed here, so it does not matter how a version of Node defines them.
// - The language and core. Their objects are compared with how they began.
import * as core from '@adventkit/core';
import { imprint } from './imprint.js';

/** The globals that a solution may name at no cost. Any other counts as Node's, so one that is missing here is safe. */
const EVERYDAY_GLOBALS =
  /^(undefined|NaN|Infinity|parse(Int|Float)|is(NaN|Finite)|(de|en)codeURIComponent|(un)?escape|console|structuredClone|Text(En|De)coder|Math|JSON|Reflect|Proxy|Atomics|WebAssembly|Object|Boolean|Symbol|Number|BigInt|String|RegExp|Date|Promise|Iterator|DataView|(Weak)?(Map|Set)|(Type|Range|Syntax)?Error|\w*Array(Buffer)?)$/;

const COMMENT_LINE = /^[ \t]*(\/\/|\* ).*/gm;

const { ownKeys, apply } = Reflect;
const globals = globalThis as unknown as Record<string, unknown>;
const names = Object.getOwnPropertyNames(globalThis);
const everyday = names.filter((name) => EVERYDAY_GLOBALS.test(name));
const others = names.filter((name) => !everyday.includes(name) && /^\w+$/.test(name));

/** Any other global as a word of its own, and not as a property or the name of a module. */
const OTHER_GLOBAL = new RegExp(String.raw`\b(?<!\$|[^.]\.|"node:)(?:${others.join('|')})(?![\w$])`);

let usedNode = false;

/** Says that a solution has been handed one of Node's modules. */
export function noteUseOfNode(): void {
  usedNode = true;
}

/** Looks for Node's globals in a solution's code. A variable of its own with such a name only costs it a process. */
export function noteGlobalsIn(code: string): void {
  usedNode ||= OTHER_GLOBAL.test(code) && OTHER_GLOBAL.test(code.replace(COMMENT_LINE, ''));
}

/** Gives a test for whether a solution may have changed this process. */
export function watchForResidue(): () => boolean {
  const values = everyday.map((name) => globals[name]);
  const shared = new Set<unknown>([...values, ...Object.values(core), ...unnamedObjects()]);
  guardMetadata(shared);
  const hasChanged = imprint(shared);
  const globalCount = ownKeys(globals).length;
  return () =>
    usedNode ||
    hasChanged() ||
    ownKeys(globals).length !== globalCount ||
    everyday.some((name, index) => !Object.is(globals[name], values[index]));
}

/** Metadata is kept beside its object, where no comparison would find it. */
function guardMetadata(shared: ReadonlySet<unknown>): void {
  const { defineMetadata } = Reflect;
  const define = (key: unknown, value: unknown, target: object, property?: string | symbol): void => {
    if (shared.has(target)) noteUseOfNode();
    apply(defineMetadata, Reflect, [key, value, target, property]);
  };
  const metadata =
    (key: unknown, value: unknown) =>
    (target: object, property?: string | symbol): void =>
      define(key, value, target, property);
  Object.assign(Reflect, { defineMetadata: define, metadata });
}

/** Prototypes that no global leads to, but syntax or a call does. */
function unnamedObjects(): unknown[] {
  const iterators = [[], '', new Map(), new Set()].map((iterable) => iterable[Symbol.iterator]());
  const functions = [
    function* (): Generator {},
    async function* (): AsyncGenerator {},
    async (): Promise<void> => {},
  ];
  return [...iterators, ''.matchAll(/(?:)/g), ...functions].map(Reflect.getPrototypeOf);
}
