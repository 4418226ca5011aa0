import { scaled, type Random } from '@adventkit/core';
import { range } from '@adventkit/lib/collections';
import { battleOf, leastBoost, type Group } from './battle.js';

const TYPES = ['bludgeoning', 'cold', 'fire', 'radiation', 'slashing'];
/** The most characters at the smallest scales. */
const SHORT = 400;

/**
 * Two armies, of which the infection wins unless there is a boost of up to 200. Traits come in either order or not at
 * all. The boost just below the least that wins often ends in a stalemate. The armies are of equal size, except at the
 * smallest scales. There one group chooses between two, which both want to attack it.
 */
export function generate(random: Random, scale: number): string {
  const isSmallest = scale <= 0.01;
  const usual = Math.min(scaled(10, Math.sqrt(scale), 2), 20);
  const [size, total] = isSmallest ? [random.int(1, 2), 3] : [usual, 2 * usual];
  const mostUnits = scaled(6000, Math.sqrt(Math.min(scale, 1)), 200);
  for (;;) {
    const groups = random.shuffle(range(1, total + 1)).map((initiative, i): Group => {
      const isInfection = i >= size;
      const units = random.int(mostUnits >> 5, random.pick([mostUnits >> 3, mostUnits, mostUnits]));
      const hitPoints = Math.ceil((mostUnits * (isInfection ? random.int(20, 90) : random.int(6, 20))) / 10);
      const damage = Math.ceil((mostUnits * random.int(4, 15)) / units);
      const types = random.shuffle(TYPES);
      const [weak, immune] = [
        types.splice(0, random.int(0, 2)),
        types.splice(0, random.pick([0, 0, 1, 1, 2, 3])),
      ];
      return { isInfection, units, hitPoints, damage, type: random.pick(TYPES), initiative, weak, immune };
    });
    if (battleOf(groups)(0).immune > 0) continue;
    const { boost, survivors } = leastBoost(groups, 30 * mostUnits);
    if (survivors === undefined || boost > 200) continue;
    const lines = groups.map((group) => describe(random, group));
    const text = ['Immune System:', ...lines.slice(0, size), '', 'Infection:', ...lines.slice(size)].join(
      '\n',
    );
    if (!isSmallest || text.length < SHORT) return text;
  }
}

function describe(
  random: Random,
  { units, hitPoints, damage, type, initiative, weak, immune }: Group,
): string {
  const traits = random
    .shuffle(Object.entries({ weak, immune }))
    .flatMap(([trait, types]) => (types.length > 0 ? [`${trait} to ${types.join(', ')}`] : []));
  const brackets = traits.length > 0 ? ` (${traits.join('; ')})` : '';
  return `${units} units each with ${hitPoints} hit points${brackets} with an attack that does ${damage} ${type} damage at initiative ${initiative}`;
}
