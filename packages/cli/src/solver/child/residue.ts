import { runInNewContext } from 'node:vm';
import * as core from '@adventkit/core';

const globals = globalThis as Record<string, unknown>;

/** The language's own globals. A new context has only those, and reading Node's can load a whole subsystem. */
const BUILT_INS = Object.getOwnPropertyNames(runInNewContext('globalThis')).filter(
  (name) => name !== 'globalThis',
);

/** Where a solution could leave state that a new evaluation of its bundle would still see. */
const SHARED = [...BUILT_INS.map((name) => globals[name]), ...Object.values(core)]
  .flatMap((value) => [value, (value as { prototype?: unknown } | undefined)?.prototype])
  .filter((holder): holder is object => Object(holder) === holder);

/**
 * Gives a test for whether a solution has changed this process: a timer, an open handle, a global, a patched
 * built-in. Starting a process costs more than most days do, so one that is unchanged is used again.
 */
export function watchForResidue(): () => boolean {
  // An unreferenced timer shows nowhere else.
  let usedTimer = false;
  for (const name of ['setTimeout', 'setInterval'] as const) {
    const apply: ProxyHandler<typeof setTimeout>['apply'] = (timer, self, args): unknown => {
      usedTimer = true;
      return Reflect.apply(timer, self, args);
    };
    Object.assign(globalThis, { [name]: new Proxy(globalThis[name], { apply }) });
  }

  const before = snapshot();
  return () => {
    const after = snapshot();
    return (
      usedTimer || after.length !== before.length || after.some((value, i) => !Object.is(value, before[i]))
    );
  };
}

function snapshot(): unknown[] {
  const values: unknown[] = [
    process.getActiveResourcesInfo().length,
    process.cwd(),
    Object.entries(process.env).join(),
    Object.keys(require.cache).length,
    ...BUILT_INS.map((name) => globals[name]),
    Reflect.ownKeys(globalThis).length,
    Reflect.ownKeys(process).length,
  ];
  for (const holder of SHARED) {
    for (const key of Object.getOwnPropertyNames(holder)) {
      // The solver sets this one itself, for each bundle.
      if (key !== 'prepareStackTrace') values.push(Object.getOwnPropertyDescriptor(holder, key)?.value);
    }
  }
  return values;
}
