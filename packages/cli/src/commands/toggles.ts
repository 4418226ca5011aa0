import type { Argv } from 'yargs';
import { UsageError } from '../base/usage-error.js';

const MEANINGS: Record<string, boolean> = {
  true: true,
  yes: true,
  on: true,
  1: true,
  false: false,
  no: false,
  off: false,
  0: false,
};

/** yargs takes every value of a switch but `true` for no, and so `--force=yes` too. This reads them as meant. */
export function withToggleValues<Flags>(yargs: Argv<Flags>, args: readonly string[]): Argv<Flags> {
  const { boolean: toggles } = (yargs as unknown as { getOptions(): { boolean: string[] } }).getOptions();
  return yargs.middleware((flags) => {
    for (const arg of args) {
      const [, name = '', value = ''] = /^--([\w-]+)=(.*)$/s.exec(arg) ?? [];
      const camelCase = name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
      if (!toggles.includes(name)) continue;
      if (!Object.hasOwn(MEANINGS, value.toLowerCase()))
        throw new UsageError(`--${name} takes no value, but was given "${value}"`);
      Object.assign(flags, {
        [name]: MEANINGS[value.toLowerCase()],
        [camelCase]: MEANINGS[value.toLowerCase()],
      });
    }
  }, true);
}
