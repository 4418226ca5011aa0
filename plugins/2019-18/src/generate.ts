import { scaled, type Random } from '@adventkit/core';
import { count, minBy, range, sortBy, sum } from '@adventkit/lib/collections';
import { permutations } from '@adventkit/lib/combinatorics';
import { code, FlatGrid, randomMaze } from '@adventkit/lib/grid';
import { KEYS } from './routes.js';

/** `way` holds the tiles from its quarter's corner to the key. */
interface Key {
  readonly letter: string;
  readonly way: number[];
  door?: number;
}

const FLOOR = code('.');

/**
 * Four mazes without loops, each with a key, meet at the entrance in the middle of a walled square. As in real vaults,
 * a robot of part 2 may have to wait for another's key, but that never lengthens its walk. There are at most 26 keys.
 */
export function generate(random: Random, scale: number): string {
  const rooms = scaled(20, Math.sqrt(scale), 3);
  const middle = 2 * rooms;
  const vault = FlatGrid.blank(2 * middle + 1, 2 * middle + 1, '#');
  const { cells, steps } = vault;
  const quarters = range(4).map((quarter) => {
    const maze = randomMaze(random, rooms, rooms);
    const [left, top] = [middle * (quarter & 1), middle * (quarter >> 1)];
    const floor = maze.findAll(FLOOR).map((at) => vault.indexOf(left + maze.x(at), top + maze.y(at)));
    for (const at of floor) cells[at] = FLOOR;
    return floor;
  });
  const centre = vault.indexOf(middle, middle);
  const corners = vault.allSteps.map((step) => centre + step).filter((at) => cells[at] === FLOOR);
  const depths = vault.distances(corners, '#');
  const wayTo = (end: number): number[] => {
    const way = [];
    for (let at = end; depths[at]! > 0; at += steps.find((step) => depths[at + step] === depths[at]! - 1)!)
      way.push(at);
    return way.reverse();
  };

  const letters = random.shuffle(KEYS.slice(0, scaled(26, scale ** 0.35, 6)));
  const orders = quarters.map((floor, quarter) => {
    const own = letters.filter((_, index) => index % 4 === quarter);
    const spots = random.sample(
      floor.filter((at) => depths[at]! > 0 && depths[at]! % 2 === 0),
      own.length,
    );
    const keys = sortBy(spots, (at) => depths[at]! * random.int(1, 4)).map((at, index): Key => {
      cells[at] = code(own[index]!);
      return { letter: own[index]!, way: wayTo(at) };
    });
    placeDoors(random, keys, () => random.chance(0.5), []);
    return bestOrder(keys);
  });
  const turns = random.shuffle(orders.flatMap((order) => order.map(() => order)));
  const keys = turns.map((order) => order.shift()!);
  placeDoors(
    random,
    keys,
    () => true,
    quarters.flat().filter((at) => depths[at]! % 2 === 1),
  );

  for (const { letter, door } of keys) if (door !== undefined) cells[door] = code(letter.toUpperCase());
  for (const step of steps) cells[centre + step] = FLOOR;
  cells[centre] = code('@');
  return String(vault);
}

/** A door stands between two rooms on the way to a later key, or else on a spare tile, so this order stays possible. */
function placeDoors(random: Random, keys: Key[], isWanted: () => boolean, spare: number[]): void {
  const taken = new Set(keys.map(({ door }) => door));
  const isFree = (at: number, step: number): boolean => step % 2 === 0 && !taken.has(at);
  keys.forEach((key, index) => {
    for (const at of key.way) taken.add(at);
    if (key.door !== undefined || !isWanted()) return;
    const way = keys.slice(index + 1).find((later) => later.way.some(isFree))?.way;
    const places = way?.filter(isFree) ?? spare.filter((at) => !taken.has(at));
    if (places.length > 0) taken.add((key.door = random.pick(places)));
  });
}

/** The order of one quarter's keys, seven at most, that its doors allow and that makes the shortest walk. */
function bestOrder(keys: Key[]): Key[] {
  const shared = keys.map((a) => keys.map((b) => count(a.way, (at, step) => b.way[step] === at)));
  const blocks = keys.map(({ door }) => keys.map(({ way }) => door !== undefined && way.includes(door)));
  const length = (order: number[]): number =>
    sum(order, (key, turn) => {
      const before = order[turn - 1];
      const there = keys[key]!.way.length;
      return before === undefined ? there : there + keys[before]!.way.length - 2 * shared[before]![key]!;
    });
  const isAllowed = (order: number[]): boolean =>
    order.every((key, turn) => order.every((other, later) => later <= turn || !blocks[other]![key]!));
  return minBy([...permutations(range(keys.length))].filter(isAllowed), length).map((key) => keys[key]!);
}
