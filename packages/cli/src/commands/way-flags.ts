import { UsageError } from '../base/usage-error.js';
import { faultInValue } from '../services/programs/programs-file.js';
import { single } from './flags.js';

/** A flag that is also a key of adventkit.json, and is held to the same rules. */
function key(name: string, describe: string): ReturnType<typeof single<string>> {
  return single(name, describe, (value) => {
    const fault = faultInValue(name, value);
    if (fault) throw new UsageError(`--${name}: ${fault}`);
    return value;
  });
}

/** The flags that say how a program is run. */
export const wayFlags = {
  with: key('with', 'The command that runs it; {} is the input’s path'),
  build: key('build', 'A command that builds it first; {out} is a path for the product'),
  cwd: key('cwd', 'The folder in which it runs'),
  reads: key('reads', 'The fixed name under which it opens its input'),
  prints: key('prints', 'Where the answers stand: a regular expression with the groups part1 and part2'),
  inputs: key('inputs', 'Where you keep the inputs, as in "data/{year}/{day}.txt"'),
  variant: key('variant', 'A name for these solutions, so that two languages can share a day'),
};
