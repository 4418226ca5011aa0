import { code, type FlatGrid } from '@adventkit/lib/grid';

export const ROCK = code('#');

/** 1 at each position that is a plot. */
export function openPlots({ cells }: FlatGrid): Uint8Array {
  const open = new Uint8Array(cells.length);
  for (let at = 0; at < cells.length; at++) open[at] = Number(cells[at] !== ROCK);
  return open;
}

/** How many plots are at each distance. Counting whole rings is much faster than tallying `FlatGrid.distances`. */
export function plotsByDistance(open: Uint8Array, stride: number, from: number): number[] {
  const unseen = open.slice();
  const queue = new Int32Array(open.length);
  unseen[from] = 0;
  queue[0] = from;
  const plots: number[] = [];
  for (let head = 0, end = 1; head < end;) {
    plots.push(end - head);
    const length = nextRing(unseen, stride, queue, head, end);
    head = end;
    end = length;
  }
  return plots;
}

/** Queues the unseen plots beside a ring, and gives the queue's new length. Rocks are random, so it does not branch. */
function nextRing(unseen: Uint8Array, stride: number, queue: Int32Array, head: number, end: number): number {
  let length = end;
  for (; head < end; head++) {
    const at = queue[head]!;
    length = enqueue(unseen, queue, length, at - stride);
    length = enqueue(unseen, queue, length, at + 1);
    length = enqueue(unseen, queue, length, at + stride);
    length = enqueue(unseen, queue, length, at - 1);
  }
  return length;
}

function enqueue(unseen: Uint8Array, queue: Int32Array, length: number, at: number): number {
  const isNew = unseen[at]!;
  unseen[at] = 0;
  queue[length] = at;
  return length + isNew;
}
