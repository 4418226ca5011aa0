import { createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';
import { labelOf, type Part, type Puzzle } from '@adventkit/core/host';
import { isSlowForPeer } from './counts.js';

const require = createRequire(import.meta.url);
const PEER = require.resolve('advent-of-code-wasm');
const TIMEOUT_MS = 240_000;
/** The peer loops for ever on some small inputs. This is thirty times what it needs for a real one. */
const SMALL_TIMEOUT_MS = 1500;

/** The days on which it answers only smaller inputs, with what is known of the reason. */
const ONLY_SMALL: Record<string, string> = {
  '2024/21': 'It panics on fair codes such as 721A, and five codes nearly always include one.',
};

/** advent-of-code-wasm, on one day. An input that it does not answer proves nothing, so it keeps count. */
export class Peer {
  readonly tally = { asked: 0, answered: 0 };
  /** For each part, why an input of a real size got no answer, or `null` once one did. */
  private readonly refusals = new Map<Part, string | null>();

  constructor(private readonly puzzle: Puzzle) {}

  /** Its answer, unless it refuses the input, panics, takes too long, or gives the day's answer cut to 32 bits. */
  answer(part: Part, text: string, scale: number, own: string): string | undefined {
    const solve = () => require(PEER).solve(this.puzzle.year, this.puzzle.day, part, text);
    const timeout = scale < 1 && !isSlowForPeer(this.puzzle) ? SMALL_TIMEOUT_MS : TIMEOUT_MS;
    this.tally.asked++;
    try {
      const answer = runInNewContext('solve()', { solve }, { timeout });
      if (answer !== own && isWrapped(answer, own)) return undefined;
      if (this.puzzle.year === 2024 && this.puzzle.day === 23 && isLargerParty(own, answer, text))
        return undefined;
      this.tally.answered++;
      if (scale === 1) this.refusals.set(part, null);
      return answer;
    } catch (error) {
      // A refusal is a string. Anything else leaves the module's memory in disorder.
      if (typeof error !== 'string') delete require.cache[PEER];
      if (scale === 1 && !this.refusals.has(part)) this.refusals.set(part, String(error));
      return undefined;
    }
  }

  /** It is a fault if the peer answered a part for no input of a real size, since those are like the ones it was made for. */
  silence(): string | undefined {
    if (labelOf({ year: this.puzzle.year, day: this.puzzle.day }) in ONLY_SMALL)
      return this.tally.answered > 0 ? undefined : 'the peer answers no generated input';
    const [part, why] = [...this.refusals].find(([, refusal]) => refusal !== null) ?? [];
    return part && `the peer answers part ${part} for no generated input of a real size: ${why}`;
  }
}

function isWrapped(answer: string, whole: string): boolean {
  if (!/^-?\d+$/.test(whole)) return false;
  return [BigInt.asIntN, BigInt.asUintN].some((cut) => String(cut(32, BigInt(whole))) === answer);
}

/** On 2024/23 the peer misses the largest party in some runs and finds it in others. The links show when it has. */
function isLargerParty(own: string, answer: string, text: string): boolean {
  const [names, links] = [own.split(','), new Set(text.split('\n'))];
  const areLinked = (a: string, b: string): boolean =>
    a === b || links.has(`${a}-${b}`) || links.has(`${b}-${a}`);
  return names.length > answer.split(',').length && names.every((a) => names.every((b) => areLinked(a, b)));
}
