import { code, type FlatGrid } from '@adventkit/lib/grid';

const SEAT = code('L');
const FLOOR = code('.');
const WAYS = 8;

export interface Manners {
  readonly seesAcrossFloor: boolean;
  /** How many taken neighbours drive someone away. */
  readonly crowd: number;
}

export const ADJACENT: Manners = { seesAcrossFloor: false, crowd: 4 };
export const IN_SIGHT: Manners = { seesAcrossFloor: true, crowd: 5 };

/** How many seats end up taken, and the positions of those that never settle. */
export function settle(
  room: FlatGrid,
  { seesAcrossFloor, crowd }: Manners,
): { taken: number; restless: number[] } {
  const { cells, allSteps } = room;
  const seats = room.findAll(SEAT);
  const neighbours = new Int32Array(cells.length * WAYS);
  const isUnsettled = new Uint8Array(cells.length);
  const crowds = new Uint8Array(cells.length);
  for (const seat of seats) {
    isUnsettled[seat] = 1;
    for (let way = 0; way < WAYS; way++) {
      let other = seat + allSteps[way]!;
      while (seesAcrossFloor && cells[other] === FLOOR) other += allSteps[way]!;
      neighbours[seat * WAYS + way] = other;
      if (cells[other] === SEAT) crowds[seat]!++;
    }
  }

  let taken = 0;
  for (let wave = seats.filter((seat) => crowds[seat]! < crowd); wave.length > 0;) {
    taken += wave.length;
    for (const seat of wave) isUnsettled[seat] = 0;
    const emptied: number[] = [];
    for (const seat of wave) {
      for (let slot = seat * WAYS; slot < (seat + 1) * WAYS; slot++) {
        const other = neighbours[slot]!;
        if (isUnsettled[other]) emptied.push(other);
        isUnsettled[other] = 0;
      }
    }
    wave = [];
    for (const seat of emptied) {
      for (let slot = seat * WAYS; slot < (seat + 1) * WAYS; slot++) {
        const other = neighbours[slot]!;
        if (isUnsettled[other] && crowds[other]!-- === crowd) wave.push(other);
      }
    }
  }
  return { taken, restless: seats.filter((seat) => isUnsettled[seat]) };
}
