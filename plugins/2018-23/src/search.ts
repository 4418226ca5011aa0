import { Heap } from '@adventkit/lib/collections';
import { hasPoint, nearest, type Zone } from './space.js';

/** A part of space, how many ranges cover all of it, and those that may cover some of it. */
interface Piece {
  readonly zone: Zone;
  covering: number;
  readonly partial: Zone[];
}

/** So many ranges are enough to choose a cut by. Any cut gives the right answer. */
const SAMPLE = 16;

/** The distance to the nearest of the points that are in the most ranges. */
export function bestDistance(ranges: Zone[]): number {
  const whole = around(ranges);
  const pieces = new Heap<Piece>();
  const consider = (zone: Zone, parent: Piece, low: number): void => {
    if (!hasPoint(zone)) return;
    const piece = narrow(parent, zone, low);
    pieces.push(piece, -(piece.covering + piece.partial.length));
  };
  consider(whole, { zone: whole, covering: 0, partial: ranges }, 0);

  let [most, distance] = [0, Infinity];
  while (pieces.size > 0 && -pieces.peekPriority()! >= most) {
    const piece = pieces.pop()!;
    if (piece.partial.length === 0) {
      [most, distance] = [piece.covering, Math.min(distance, nearest(piece.zone))];
      continue;
    }
    const [low, cut] = chooseCut(piece);
    consider(piece.zone.with(low + 1, cut - 1), piece, low);
    consider(piece.zone.with(low, cut), piece, low);
  }
  return distance;
}

function around(ranges: Zone[]): Zone {
  const whole = [...ranges[0]!];
  for (const range of ranges) {
    for (let low = 0; low < whole.length; low += 2) {
      if (range[low]! < whole[low]!) whole[low] = range[low]!;
      if (range[low + 1]! > whole[low + 1]!) whole[low + 1] = range[low + 1]!;
    }
  }
  return whole;
}

/** The zone differs from its parent's on one axis alone, so a range can have ceased to meet it only there. */
function narrow(parent: Piece, zone: Zone, low: number): Piece {
  const piece: Piece = { zone, covering: parent.covering, partial: [] };
  const [first, last] = [zone[low]!, zone[low + 1]!];
  for (const range of parent.partial) {
    if (range[low]! > last || range[low + 1]! < first) continue;
    if (range[low]! <= first && range[low + 1]! >= last && covers(range, zone)) piece.covering++;
    else piece.partial.push(range);
  }
  return piece;
}

function covers(range: Zone, zone: Zone): boolean {
  for (let low = 0; low < zone.length; low += 2)
    if (range[low]! > zone[low]! || range[low + 1]! < zone[low + 1]!) return false;
  return true;
}

/** The axis on which most ranges end within the piece, and the median of those ends, where the upper half will start. */
function chooseCut({ zone, partial }: Piece): [low: number, cut: number] {
  const stride = Math.ceil(partial.length / SAMPLE);
  let [axis, mostEnds]: [number, number[]] = [0, []];
  for (let low = 0; low < zone.length; low += 2) {
    const ends: number[] = [];
    for (let at = 0; at < partial.length; at += stride) {
      const range = partial[at]!;
      if (range[low]! > zone[low]!) ends.push(range[low]!);
      if (range[low + 1]! < zone[low + 1]!) ends.push(range[low + 1]! + 1);
    }
    if (ends.length > mostEnds.length) [axis, mostEnds] = [low, ends];
  }
  return [axis, mostEnds.sort((a, b) => a - b)[mostEnds.length >> 1]!];
}
