/** Both fighters' hit points, the wizard's mana, and the turns that each effect has left. */
export interface Duel {
  wizard: number;
  mana: number;
  boss: number;
  shield: number;
  poison: number;
  recharge: number;
}

export interface Spell {
  readonly name: string;
  readonly cost: number;
  readonly damage: number;
  readonly healing: number;
  readonly effect?: [name: 'shield' | 'poison' | 'recharge', turns: number];
}

export const POISON_DAMAGE = 3;

export const SPELLS: readonly Spell[] = [
  { name: 'Magic Missile', cost: 53, damage: 4, healing: 0 },
  { name: 'Drain', cost: 73, damage: 2, healing: 2 },
  { name: 'Shield', cost: 113, damage: 0, healing: 0, effect: ['shield', 6] },
  { name: 'Poison', cost: 173, damage: 0, healing: 0, effect: ['poison', 6] },
  { name: 'Recharge', cost: 229, damage: 0, healing: 0, effect: ['recharge', 5] },
];

/** Plays on to the next choice of spell or the boss's death. It gives nothing if the spell is barred, or the wizard dies. */
export function playRound(
  before: Duel,
  spell: Spell,
  bossDamage: number,
  bleeding: number,
): Duel | undefined {
  const { cost, damage, healing, effect } = spell;
  if (cost > before.mana || (effect && before[effect[0]] > 0)) return undefined;
  const duel = { ...before };
  duel.mana -= cost;
  duel.boss -= damage;
  duel.wizard += healing;
  if (effect) duel[effect[0]] = effect[1];

  const armour = duel.shield > 0 ? 7 : 0;
  applyEffects(duel);
  if (duel.boss <= 0) return duel;
  duel.wizard -= Math.max(bossDamage - armour, 1) + bleeding;
  if (duel.wizard <= 0) return undefined;
  applyEffects(duel);
  return duel;
}

function applyEffects(duel: Duel): void {
  if (duel.shield > 0) duel.shield--;
  if (duel.poison > 0) {
    duel.poison--;
    duel.boss -= POISON_DAMAGE;
  }
  if (duel.recharge > 0) {
    duel.recharge--;
    duel.mana += 101;
  }
}
