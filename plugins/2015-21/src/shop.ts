import { pairs } from '@adventkit/lib/combinatorics';

export interface Gear {
  readonly cost: number;
  readonly damage: number;
  readonly armour: number;
}

export const NOTHING: Gear = { cost: 0, damage: 0, armour: 0 };
export const WEAPONS = [8, 10, 25, 40, 74].map((cost, at): Gear => ({ cost, damage: at + 4, armour: 0 }));
export const ARMOUR = [13, 31, 53, 75, 102].map((cost, at): Gear => ({ cost, damage: 0, armour: at + 1 }));
export const RINGS = [
  ...[25, 50, 100].map((cost, at): Gear => ({ cost, damage: at + 1, armour: 0 })),
  ...[20, 40, 80].map((cost, at): Gear => ({ cost, damage: 0, armour: at + 1 })),
];

/** Every choice of one weapon, at most one suit of armour, and at most two different rings. */
export function outfits(): Gear[] {
  const hands = [NOTHING, ...RINGS, ...Array.from(pairs(RINGS), ([left, right]) => together(left, right))];
  const all: Gear[] = [];
  for (const weapon of WEAPONS) {
    for (const suit of [NOTHING, ...ARMOUR])
      for (const rings of hands) all.push(together(together(weapon, suit), rings));
  }
  return all;
}

export function together(a: Gear, b: Gear): Gear {
  return { cost: a.cost + b.cost, damage: a.damage + b.damage, armour: a.armour + b.armour };
}
