import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

const QUESTIONS = 'abcdefghijklmnopqrstuvwxyz';

/** Groups of one to five, in which nobody repeats an answer or gives none. Some share nothing, but never the last. */
export function generate(random: Random, scale: number): string {
  const total = scaled(480, scale, 3);
  const most = Math.min(17, scaled(17, Math.sqrt(scale), 3));
  return times(total, (index) => {
    const shared = random.sample(QUESTIONS, random.int(index === total - 1 ? 1 : 0, most));
    return times(random.int(1, 5), () => {
      const own = random.sample(QUESTIONS, random.int(shared.length === 0 ? 1 : 0, 3));
      return random.shuffle(new Set([...shared, ...own])).join('');
    }).join('\n');
  }).join('\n\n');
}
