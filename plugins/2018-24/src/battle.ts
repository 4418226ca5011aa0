export interface Group {
  isInfection: boolean;
  units: number;
  hitPoints: number;
  damage: number;
  type: string;
  initiative: number;
  weak: string[];
  immune: string[];
}

/** The units that each army has left. Both have some after a stalemate. */
export interface Result {
  readonly immune: number;
  readonly infection: number;
  readonly rounds: number;
}

/** A group during a battle. `factors` multiply its damage to each group, by `id`. */
interface Fighter {
  readonly id: number;
  readonly factors: number[];
  readonly hitPoints: number;
  readonly initiative: number;
  readonly damage: number;
  units: number;
  target: Fighter | undefined;
  /** The last round in which it was chosen as a target. */
  chosenIn: number;
}

export function damageFactor({ type }: Group, { weak, immune }: Group): number {
  return immune.includes(type) ? 0 : weak.includes(type) ? 2 : 1;
}

/** A function that fights the battle with any boost. It stops early, as if in a stalemate, after `mostRounds`. */
export function battleOf(groups: Group[]): (boost: number, mostRounds?: number) => Result {
  const factors = groups.map((attacker) => groups.map((defender) => damageFactor(attacker, defender)));
  return (boost, mostRounds = Infinity) => {
    const fighters = groups.map(({ isInfection, units, hitPoints, initiative, damage }, id): Fighter => ({
      id,
      factors: factors[id]!,
      hitPoints,
      initiative,
      damage: damage + (isInfection ? 0 : boost),
      units,
      target: undefined,
      chosenIn: 0,
    }));
    const immune = fighters.filter(({ id }) => !groups[id]!.isInfection);
    const infection = fighters.filter(({ id }) => groups[id]!.isInfection);
    fighters.sort((a, b) => b.initiative - a.initiative);
    let rounds = 0;
    do {
      rounds++;
      rank(immune);
      rank(infection);
      chooseTargets(immune, infection, rounds);
      chooseTargets(infection, immune, rounds);
    } while (attack(fighters) && rounds < mostRounds);
    return { immune: unitsOf(immune), infection: unitsOf(infection), rounds };
  };
}

/** Orders an army by power and then initiative, and drops its dead. An insertion sort, as the order seldom changes. */
function rank(army: Fighter[]): void {
  for (let i = 1; i < army.length; i++) {
    const fighter = army[i]!;
    let to = i;
    for (; to > 0 && outranks(fighter, army[to - 1]!); to--) army[to] = army[to - 1]!;
    if (to < i) army[to] = fighter;
  }
  while (army.length > 0 && army[army.length - 1]!.units === 0) army.pop();
}

function outranks(a: Fighter, b: Fighter): boolean {
  const lead = a.units * a.damage - b.units * b.damage;
  return lead > 0 || (lead === 0 && a.initiative > b.initiative);
}

/** Ties between targets go by rank too, so the first with the greatest factor is the one. */
function chooseTargets(attackers: Fighter[], defenders: Fighter[], round: number): void {
  for (const attacker of attackers) {
    let target: Fighter | undefined;
    for (let i = 0, best = 0; i < defenders.length && best < 2; i++) {
      const defender = defenders[i]!;
      if (defender.chosenIn === round || attacker.factors[defender.id]! <= best) continue;
      best = attacker.factors[defender.id]!;
      target = defender;
    }
    attacker.target = target;
    if (target) target.chosenIn = round;
  }
}

/** Says whether any unit died. */
function attack(fighters: Fighter[]): boolean {
  let hasKilled = false;
  for (const { units, damage, factors, target } of fighters) {
    if (units === 0 || !target) continue;
    const killed = Math.floor((units * damage * factors[target.id]!) / target.hitPoints);
    target.units = Math.max(target.units - killed, 0);
    hasKilled ||= killed > 0;
  }
  return hasKilled;
}

function unitsOf(army: Fighter[]): number {
  return army.reduce((total, { units }) => total + units, 0);
}

/** Tries every boost in turn, until one wins or the battles have taken `mostRounds` in all. */
export function leastBoost(groups: Group[], mostRounds: number): { boost: number; survivors?: number } {
  const fight = battleOf(groups);
  for (let boost = 0, left = mostRounds; ; boost++) {
    const { immune, infection, rounds } = fight(boost, left);
    if (infection === 0) return { boost, survivors: immune };
    left -= rounds;
    if (left <= 0) return { boost };
  }
}
