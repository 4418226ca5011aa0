import type { Graph } from './graph.js';

/** A flow into a growing sink. What earlier sources sent stays valid, since they are now inside it. */
export class Network<Node> {
  readonly isSink: Uint8Array;
  readonly #graph: Graph<Node>;
  /** What each edge can still carry, laid out as the graph's weights. */
  readonly #spare: number[][];
  readonly #parents: Int32Array;
  readonly #slots: Int32Array;
  /** The last search that got to each node. */
  readonly #visits: Int32Array;
  readonly #queue: Int32Array;
  #searches = 0;
  #length = 0;

  constructor(graph: Graph<Node>) {
    this.isSink = new Uint8Array(graph.size);
    this.#graph = graph;
    this.#spare = graph.weights.map((list) => [...list]);
    this.#parents = new Int32Array(graph.size);
    this.#slots = new Int32Array(graph.size);
    this.#visits = new Int32Array(graph.size);
    this.#queue = new Int32Array(graph.size);
  }

  /** Sends flow from a node to the sink until it has sent enough or can send no more, and returns how much. */
  drain(source: number, enough: number): number {
    const parents = this.#parents;
    const slots = this.#slots;
    const spare = this.#spare;
    let flow = 0;
    while (flow < enough) {
      const end = this.#findPath(source);
      if (end < 0) break;
      let amount = Infinity;
      for (let at = end; at !== source; at = parents[at]!)
        amount = Math.min(amount, spare[parents[at]!]![slots[at]!]!);
      for (let at = end; at !== source; at = parents[at]!) {
        spare[parents[at]!]![slots[at]!]! -= amount;
        spare[at]![this.#graph.slotOf(at, parents[at]!)]! += amount;
      }
      flow += amount;
    }
    return flow;
  }

  /** After a drain that fell short, the nodes on its source's side of the cut. */
  stranded(): Set<number> {
    return new Set(this.#queue.subarray(0, this.#length));
  }

  /** The end of a shortest path to the sink with room to spare, or -1. */
  #findPath(source: number): number {
    const { adjacent } = this.#graph;
    const search = ++this.#searches;
    this.#visits[source] = search;
    this.#queue[0] = source;
    this.#length = 1;
    for (let head = 0; head < this.#length; head++) {
      const from = this.#queue[head]!;
      const list = adjacent[from]!;
      const spare = this.#spare[from]!;
      for (let slot = 0; slot < list.length; slot++) {
        const to = list[slot]!;
        if (this.#visits[to] === search || spare[slot] === 0) continue;
        this.#visits[to] = search;
        this.#parents[to] = from;
        this.#slots[to] = slot;
        if (this.isSink[to] === 1) return to;
        this.#queue[this.#length++] = to;
      }
    }
    return -1;
  }
}
