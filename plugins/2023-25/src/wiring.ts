import { sum } from '@adventkit/lib/collections';

const NONE = -1;

/** Components by number. A wire is two arcs, one each way, whose indexes differ in the lowest bit. */
export class Wiring {
  readonly size: number;
  /** Each component's first arc. */
  readonly #firsts: number[] = [];
  /** The next arc from the same component. */
  readonly #nexts: Int32Array;
  readonly #targets: Int32Array;
  /** 1 for an arc that a path uses, and -1 for its reverse. */
  readonly #flows: Int8Array;
  readonly #queue: Int32Array;
  /** The arc by which the last search got to each component. */
  readonly #arrivals: Int32Array;

  constructor(lines: [name: string, others: string[]][]) {
    const room = 2 * sum(lines, ([, others]) => others.length);
    const [firsts, nexts, targets] = [this.#firsts, new Int32Array(room), new Int32Array(room)];
    const ids = new Map<number | string, number>();
    const idOf = (name: string): number => {
      const key = keyOf(name);
      let id = ids.get(key);
      if (id === undefined) ids.set(key, (id = firsts.push(NONE) - 1));
      return id;
    };
    let arcs = 0;
    const link = (from: number, to: number): void => {
      targets[arcs] = to;
      nexts[arcs] = firsts[from]!;
      firsts[from] = arcs++;
    };
    for (const [name, others] of lines) {
      const from = idOf(name);
      for (const other of others) {
        const to = idOf(other);
        // A wire that is listed twice is still one wire.
        let known = firsts[from]!;
        while (known !== NONE && targets[known] !== to) known = nexts[known]!;
        if (known !== NONE) continue;
        link(from, to);
        link(to, from);
      }
    }
    this.size = ids.size;
    this.#nexts = nexts;
    this.#targets = targets;
    this.#flows = new Int8Array(arcs);
    this.#queue = new Int32Array(ids.size);
    this.#arrivals = new Int32Array(ids.size);
  }

  /** Every component but 0, from the farthest. If some cannot be reached, only the first of those. */
  farthestFirst(): Iterable<number> {
    this.#flows.fill(0);
    return this.#search(NONE) < this.size ? [this.#arrivals.indexOf(NONE)] : this.#queue.slice(1).reverse();
  }

  /** The paths from component 0 that share no wire, up to a limit. If it falls short, `side` is how many the cut leaves with 0. */
  pathsTo(goal: number, limit: number): { paths: number; side: number } {
    const flows = this.#flows.fill(0);
    for (let paths = 0; paths < limit; paths++) {
      const side = this.#search(goal);
      if (this.#arrivals[goal] === NONE) return { paths, side };
      for (let at = goal; at !== 0;) {
        const arc = this.#arrivals[at]!;
        flows[arc]!++;
        flows[arc ^ 1]!--;
        at = this.#targets[arc ^ 1]!;
      }
    }
    return { paths: limit, side: 0 };
  }

  /** Breadth first over arcs with room, so a path may undo an earlier one's choice. It returns how many it reached. */
  #search(goal: number): number {
    const [firsts, nexts, targets, flows, queue] = [
      this.#firsts,
      this.#nexts,
      this.#targets,
      this.#flows,
      this.#queue,
    ];
    const arrivals = this.#arrivals.fill(NONE);
    arrivals[0] = queue[0] = 0;
    let length = 1;
    for (let head = 0; head < length && queue[head] !== goal; head++) {
      for (let arc = firsts[queue[head]!]!; arc !== NONE; arc = nexts[arc]!) {
        const to = targets[arc]!;
        if (arrivals[to] !== NONE || flows[arc] === 1) continue;
        arrivals[to] = arc;
        queue[length++] = to;
      }
    }
    return length;
  }
}

/** A real name has three letters, which make a small number, and a Map finds that faster than a string. */
function keyOf(name: string): number | string {
  return name.length === 3
    ? (name.charCodeAt(0) << 14) | (name.charCodeAt(1) << 7) | name.charCodeAt(2)
    : name;
}
