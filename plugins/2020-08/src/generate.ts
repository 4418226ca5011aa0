import { scaled, type Random } from '@adventkit/core';
import { range, times, windows } from '@adventkit/lib/collections';

/**
 * Blocks that each end in a jump. The first ones form a loop, the others lead to the end, and just one `jmp` or `nop`
 * joins the two, never the first instruction. No swap leads outside the program.
 */
export function generate(random: Random, scale: number): string {
  const looping = scaled(130, scale, 3);
  const last = looping + scaled(80, scale, 1);
  const isJumpBroken = random.chance(0.5);
  // The loop's last block falls through to the ending, so it runs only if its jump is the broken one.
  const loop = [0, ...random.shuffle(range(1, isJumpBroken ? looping + 1 : looping))];
  const ending = [...random.shuffle(range(looping + 1, last)), last];
  const targets = new Map([
    [looping, 0],
    ...windows([...loop, random.pick(loop)], 2),
    ...windows([...ending, last + 1], 2),
  ]);

  const starts = [0];
  for (let block = 0; block <= last; block++) starts.push(starts[block]! + random.int(2, 4));
  const brokenNop = isJumpBroken ? -1 : starts[random.pick(loop.slice(1))];
  return times(last + 1, (block) =>
    range(starts[block]!, starts[block + 1]!).map((at) => {
      if (at === starts[block + 1]! - 1) return line('jmp', starts[targets.get(block)!]! - at);
      if (at === brokenNop) return line('nop', starts[random.pick(ending)]! - at);
      if (random.chance(0.2)) return line('nop', random.int(0, starts[looping + 1]! - 1) - at);
      return line('acc', random.int(-19, 50));
    }),
  )
    .flat()
    .join('\n');
}

/** The last instruction still only steps off the end, and no swap leads outside the program. */
export function allowsCut(text: string): boolean {
  const lines = text.split('\n');
  const staysInside = (instruction: string, at: number): boolean => {
    const target = at + Number(instruction.slice(4));
    return instruction.startsWith('acc') || (target >= 0 && target <= lines.length);
  };
  return lines.at(-1) === 'jmp +1' && lines.every(staysInside);
}

function line(operation: string, argument: number): string {
  return `${operation} ${argument < 0 ? '' : '+'}${argument}`;
}
