export const READINGS = {
  children: 3,
  cats: 7,
  samoyeds: 2,
  pomeranians: 3,
  akitas: 0,
  vizslas: 0,
  goldfish: 5,
  trees: 3,
  cars: 2,
  perfumes: 1,
};

type Compound = keyof typeof READINGS;
export type Memory = [compound: Compound, amount: number];

export const COMPOUNDS = Object.keys(READINGS) as Compound[];

export function fitsExactly([compound, amount]: Memory): boolean {
  return amount === READINGS[compound];
}

export function fitsRanges([compound, amount]: Memory): boolean {
  if (compound === 'cats' || compound === 'trees') return amount > READINGS[compound];
  if (compound === 'pomeranians' || compound === 'goldfish') return amount < READINGS[compound];
  return amount === READINGS[compound];
}
