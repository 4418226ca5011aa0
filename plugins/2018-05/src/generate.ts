import { scaled, type Random } from '@adventkit/core';

/** Nested pairs that react, among units that stay. One type blocks many reactions, and equal units often touch. */
export function generate(random: Random, scale: number): string {
  const length = scaled(50_000, Math.min(scale, scale ** 1.25), 24);
  const [blocker, ...types] = random.sample(
    'abcdefghijklmnopqrstuvwxyz',
    scaled(26, Math.min(scale, 1) ** 0.3, 4),
  );
  const unit = (type: string): string => (random.chance(0.5) ? type : type.toUpperCase());
  const polymer: string[] = [];
  const open: string[] = [];
  while (polymer.length + open.length < length - 4) {
    if (random.chance(0.03)) polymer.push(unit(random.chance(0.6) ? blocker! : random.pick(types)));
    else if (open.length > 0 && random.chance(0.55)) polymer.push(open.pop()!);
    else {
      const next = unit(random.pick(types));
      polymer.push(next);
      open.push(next < 'a' ? next.toLowerCase() : next.toUpperCase());
    }
  }
  const stays = unit(random.pick(types));
  const units = [...polymer, unit(blocker!), ...open.reverse(), stays, stays, unit(random.pick(types))];
  return units.slice(0, length).join('');
}
