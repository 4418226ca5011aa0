import { scaled, type Random } from '@adventkit/core';

/** Steps from A on, with several to start from and one to end on. No rule comes twice, and none forms a cycle. */
export function generate(random: Random, scale: number): string {
  const count = Math.min(scaled(26, scale ** 0.25, 7), 26);
  const steps = random.shuffle('ABCDEFGHIJKLMNOPQRSTUVWXYZ'.slice(0, count));
  const starts = random.int(2, Math.min(count - 1, 6));
  const rule = (first: number): string =>
    `Step ${steps[first]} must be finished before step ${steps[random.int(Math.max(first + 1, starts), count - 1)]} can begin.`;
  const rules = new Set(steps.slice(1).map((_, first) => rule(first)));
  while (rules.size < Math.min(scaled(101, scale), 250)) rules.add(rule(random.int(0, count - 2)));
  return random.shuffle(rules).join('\n');
}

/** All steps still lead to one last step. */
export function allowsCut(text: string): boolean {
  const last = new Set(text.match(/(?<=before step )\w/g));
  for (const step of text.match(/(?<=^Step )\w/gm) ?? []) last.delete(step);
  return last.size === 1;
}
