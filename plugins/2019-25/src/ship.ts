import { InputError } from '@adventkit/core';
import type { Machine } from '@adventkit/lib/intcode';

/** Paths are the doors to take from the first room. */
export interface Ship {
  readonly items: { name: string; path: string[] }[];
  readonly toCheckpoint: string[];
  readonly toFloor: string;
}

interface Room {
  readonly name: string;
  readonly doors: string[];
  readonly items: string[];
}

/** Opposite doors are two apart. */
const DOORS = ['north', 'east', 'south', 'west'];
/** A reply is a few hundred characters, so one that is longer than this will never end. */
const LONGEST_REPLY = 4000;
const MOST_ROOMS = 1000;

/** Gives a command, if any, and reads the reply. */
export function say(droid: Machine, ...command: string[]): string {
  droid.sendLines(...command);
  const codes: number[] = [];
  for (let code; codes.length < LONGEST_REPLY && (code = droid.next()) !== undefined;)
    codes.push(Number(code));
  return String.fromCharCode(...codes);
}

/** The doors from the end of one path to the end of another, back as far as where they part. */
export function wayBetween(from: string[], to: string[]): string[] {
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return [...wayBack(from.slice(shared)), ...to.slice(shared)];
}

function wayBack(path: string[]): string[] {
  return path.map((door) => DOORS[(DOORS.indexOf(door) + 2) % 4]!).reverse();
}

/** Maps the ship with copies of the droid, which itself stays in the first room. */
export function explore(start: Machine): Ship {
  const first = roomIn(say(start)) ?? start.fail('expected the program to describe a room');
  const seen = new Set([first.name]);
  const queue = [{ droid: start, room: first, path: [] as string[] }];
  const items: Ship['items'] = [];
  let floor: Omit<Ship, 'items'> | undefined;
  for (const { droid, room, path } of queue) {
    for (const name of room.items) if (isSafe(droid.copy(), name, room)) items.push({ name, path });
    for (const door of room.doors) {
      if (door === wayBack(path)[0]) continue;
      const scout = droid.copy();
      const reply = say(scout, door);
      const beyond = roomIn(reply) ?? scout.fail(`expected a room to the ${door}`);
      if (scout.isHalted || reply.includes('ejected')) floor = { toCheckpoint: path, toFloor: door };
      else if (!seen.has(beyond.name)) queue.push({ droid: scout, room: beyond, path: [...path, door] });
      if (seen.add(beyond.name).size > MOST_ROOMS) scout.fail(`the ship has over ${MOST_ROOMS} rooms`);
    }
  }
  return { items, ...(floor ?? start.fail('the ship has no pressure-sensitive floor')) };
}

/** An item is a trap if taking it ends the game, never returns, or keeps the droid from moving. */
function isSafe(droid: Machine, item: string, { doors }: Room): boolean {
  try {
    say(droid, `take ${item}`);
    return droid.isWaiting && roomIn(say(droid, doors[0]!)) !== undefined;
  } catch (error) {
    // The machine stops a loop that prints nothing.
    if (error instanceof InputError) return false;
    throw error;
  }
}

function roomIn(reply: string): Room | undefined {
  const name = /^== (.+) ==$/m.exec(reply)?.[1];
  const listed = (heading: RegExp): string[] => heading.exec(reply)?.[1]!.match(/(?<=^- ).+/gm) ?? [];
  const doors = listed(/^Doors here lead:\n((?:- .+\n)+)/m).filter((door) => DOORS.includes(door));
  if (name === undefined || doors.length === 0) return undefined;
  return { name, doors, items: listed(/^Items here:\n((?:- [ -~]+\n)+)/m) };
}
