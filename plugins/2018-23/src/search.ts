import { Heap } from '@adventkit/lib/collections';
import { hasPoint, nearest, type Zone } from './space.js';

/** A part of space, how many ranges cover all of it, and those that may cover some of it. */
interface Piece {
  readonly zone: Zone;
  covering: number;
  readonly partial: Zone[];
}

/** The distance to the nearest of the points that are in the most ranges. */
export function bestDistance(ranges: Zone[]): number {
  const whole = ranges.reduce((a, b) =>
    a.map((end, i) => (i % 2 ? Math.max(end, b[i]!) : Math.min(end, b[i]!))),
  );
  const pieces = new Heap<Piece>();
  const consider = (zone: Zone, parent: Piece): void => {
    if (!hasPoint(zone)) return;
    const piece = narrow(parent, zone);
    pieces.push(piece, -(piece.covering + piece.partial.length));
  };
  consider(whole, { zone: whole, covering: 0, partial: ranges });

  let [most, distance] = [0, Infinity];
  while (pieces.size > 0 && -pieces.peekPriority()! >= most) {
    const piece = pieces.pop()!;
    if (piece.partial.length === 0) {
      [most, distance] = [piece.covering, Math.min(distance, nearest(piece.zone))];
      continue;
    }
    const [low, cut] = chooseCut(piece);
    consider(piece.zone.with(low + 1, cut - 1), piece);
    consider(piece.zone.with(low, cut), piece);
  }
  return distance;
}

function narrow(parent: Piece, zone: Zone): Piece {
  const piece: Piece = { zone, covering: parent.covering, partial: [] };
  for (const range of parent.partial) {
    let meets = true;
    let covers = true;
    for (let low = 0; low < zone.length && meets; low += 2) {
      meets = range[low]! <= zone[low + 1]! && range[low + 1]! >= zone[low]!;
      covers &&= range[low]! <= zone[low]! && range[low + 1]! >= zone[low + 1]!;
    }
    if (covers) piece.covering++;
    else if (meets) piece.partial.push(range);
  }
  return piece;
}

/** The axis on which most ranges end within the piece, and the mean of those ends, where the upper half will start. */
function chooseCut({ zone, partial }: Piece): [low: number, cut: number] {
  let [most, axis, mean] = [0, 0, 0];
  for (let low = 0; low < zone.length; low += 2) {
    let ends = 0;
    let total = 0;
    for (const range of partial) {
      if (range[low]! > zone[low]!) {
        ends++;
        total += range[low]!;
      }
      if (range[low + 1]! < zone[low + 1]!) {
        ends++;
        total += range[low + 1]! + 1;
      }
    }
    if (ends > most) [most, axis, mean] = [ends, low, Math.round(total / ends)];
  }
  return [axis, Math.min(Math.max(mean, zone[axis]! + 1), zone[axis + 1]!)];
}
