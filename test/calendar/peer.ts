import { createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';
import type { Part, Puzzle } from '@adventkit/core/host';

const require = createRequire(import.meta.url);
const PEER = require.resolve('advent-of-code-wasm');
const TIMEOUT_MS = 20_000;
/** The peer loops for ever on some small inputs. */
const SMALL_TIMEOUT_MS = 1500;

/** What advent-of-code-wasm answers, unless it refuses the input, panics or takes too long. */
export function peerAnswer(
  { year, day }: Puzzle,
  part: Part,
  text: string,
  scale: number,
): string | undefined {
  const solve = () => require(PEER).solve(year, day, part, text);
  try {
    return runInNewContext('solve()', { solve }, { timeout: scale < 1 ? SMALL_TIMEOUT_MS : TIMEOUT_MS });
  } catch (error) {
    // A refusal is a string. Anything else leaves the module's memory in disorder.
    if (typeof error !== 'string') delete require.cache[PEER];
    return undefined;
  }
}
