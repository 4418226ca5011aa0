// Category Six: https://adventofcode.com/2019/day/23
// The computers take turns, each running until it wants more input. The network is idle after a round in which
// every computer found its queue empty and none sent anything.
import { Solution, type Input, type Integer } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { Machine } from '@adventkit/lib/intcode';

/** A cut would move the program's addresses. */
export const allowsCut = false;

interface Packet {
  readonly x: Integer;
  readonly y: Integer;
}

const COMPUTERS = 50;
const NAT = 255;
const NO_PACKET = -1;

export default class CategorySix extends Solution<Machine> {
  static parseOnce = true;

  parse(input: Input): Machine {
    return Machine.from(input, { maxSteps: 500_000 });
  }

  part1(controller: Machine): Integer {
    const network = boot(controller);
    for (;;) {
      const [first] = playRound(network).toNat;
      if (first) return first.y;
    }
  }

  part2(controller: Machine): Integer {
    const network = boot(controller);
    let held: Packet | undefined;
    let delivered: Integer | undefined;
    for (;;) {
      const { toNat, isIdle } = playRound(network);
      held = toNat.at(-1) ?? held;
      if (!isIdle || !held) continue;
      if (held.y === delivered) return held.y;
      delivered = held.y;
      network[0]!.send(held.x, held.y);
    }
  }
}

function boot(controller: Machine): Machine[] {
  return times(COMPUTERS, (address) => controller.copy().send(address));
}

/** Every round costs each computer steps, so their limit stops a network that never gives an answer. */
function playRound(network: Machine[]): { toNat: Packet[]; isIdle: boolean } {
  const toNat: Packet[] = [];
  let isIdle = true;
  for (const computer of network) {
    if (computer.isWaiting) computer.send(NO_PACKET);
    else isIdle = false;
    for (let address; (address = computer.next()) !== undefined; isIdle = false) {
      const x = computer.next();
      const y = computer.next();
      if (x === undefined || y === undefined) return computer.fail('expected an X and a Y after the address');
      if (address === NAT) toNat.push({ x, y });
      else (network[Number(address)] ?? computer.fail(`no computer has the address ${address}`)).send(x, y);
    }
    if (computer.isHalted) computer.fail('expected the computer to keep running, but it halts');
  }
  return { toNat, isIdle };
}
