import {
  checkFunction,
  checkIterable,
  checkNumber,
  checkOptions,
  isIterable,
  isNumber,
  refuse,
} from '../checks.js';
import { Numbering } from '../keys/numbering.js';

/** Up to this many neighbours, a scan is faster than a `Map`. */
const SHORT_LIST = 24;

/**
 * What kind of graph to make.
 *
 * @example Graph.from(steps, { directed: true })
 */
export interface GraphOptions<Node> {
  /** Whether an edge leads one way only. By default it leads both ways. */
  readonly directed?: boolean;
  /** Nodes to number first, in this order, whether or not they have edges. */
  readonly nodes?: Iterable<Node>;
  /** The weight of an edge that is given again, such as `Math.min`. Without it, the weights must agree. */
  readonly merge?: (old: number, given: number) => number;
}

/**
 * Nodes, compared by value and numbered from 0 as they are met, with at most one edge from each to each.
 *
 * @example
 * const roads = Graph.from([['York', 'Leeds', 24], ['Leeds', 'Hull', 60]]);
 * roads.neighboursOf('Leeds'); // ['York', 'Hull']
 * roads.adjacent[roads.idOf('Leeds')]; // [0, 2]
 */
export class Graph<Node = string> {
  /** Whether an edge leads one way only. */
  readonly directed: boolean;
  readonly #numbering = new Numbering<Node>();
  readonly #adjacent: number[][] = [];
  /** Left out for as long as every edge weighs 1 and nobody asks. */
  #weights: number[][] | undefined = undefined;
  /** For a node with many neighbours, where each is in its list. */
  readonly #slots = new Map<number, Map<number, number>>();
  readonly #merge: GraphOptions<Node>['merge'];

  constructor(options: GraphOptions<Node> = {}) {
    if (isIterable(options)) refuse('new Graph', 'options', options, 'For edges, write Graph.from(edges)');
    checkOptions('a Graph', options, ['directed', 'nodes', 'merge']);
    const { directed = false, nodes = [], merge } = options;
    checkIterable('a Graph', nodes, 'a list as `nodes`');
    if (merge !== undefined) checkFunction('a Graph', merge, 'a function as `merge`');
    this.directed = directed;
    this.#merge = merge;
    for (const node of nodes) this.add(node);
  }

  /** A graph from its edges, each with a weight that is 1 by default. */
  static from<Node>(
    edges: Iterable<readonly [from: Node, to: Node, weight?: number]>,
    options?: GraphOptions<Node>,
  ): Graph<Node> {
    const graph = new Graph(options);
    checkIterable('Graph.from', edges, 'a list of edges');
    for (const edge of edges) {
      if (!Array.isArray(edge) || edge.length < 2) refuse('Graph.from', 'each edge as [from, to]', edge);
      if (typeof edge[0] === 'string' && Array.isArray(edge[1]))
        refuse('Graph.from', 'one node at each end of an edge', edge[1], 'Use Graph.fromLists');
      graph.connect(edge[0], edge[1], edge[2]);
    }
    return graph;
  }

  /** A graph from each node's name and the names that it leads to, as in `a: b c d`. */
  static fromLists<Node>(
    lists: Iterable<readonly [from: Node, to: Iterable<Node>]>,
    options?: GraphOptions<Node>,
  ): Graph<Node> {
    const graph = new Graph(options);
    checkIterable('Graph.fromLists', lists, 'a list of [node, neighbours]');
    for (const list of lists) {
      if (!Array.isArray(list) || !isIterable(list[1]))
        refuse('Graph.fromLists', 'each as [node, neighbours]', list);
      const [node, others] = list;
      // A name would be taken apart into letters, which only suits nodes that are letters.
      if (typeof others === 'string' && typeof node === 'string' && node.length > 1)
        refuse('Graph.fromLists', 'a list of neighbours', others, 'For edges, use Graph.from');
      const from = graph.add(node);
      for (const other of others) graph.#join(from, graph.add(other), 1);
    }
    return graph;
  }

  /** How many nodes there are. */
  get size(): number {
    return this.#adjacent.length;
  }

  /** The nodes, by number. */
  get nodes(): readonly Node[] {
    return this.#numbering.values;
  }

  /** For each node's number, the numbers that its edges lead to. */
  get adjacent(): readonly (readonly number[])[] {
    return this.#adjacent;
  }

  /** The weights of the edges in `adjacent`, in the same places. */
  get weights(): readonly (readonly number[])[] {
    return this.#allWeights();
  }

  /** Adds a node if it is new, and returns its number. */
  add(node: Node): number {
    if (node === undefined) refuse('a Graph', 'a node', node, 'Check how it is read');
    const id = this.#numbering.add(node);
    if (id === this.#adjacent.length) {
      this.#adjacent.push([]);
      this.#weights?.push([]);
    }
    return id;
  }

  /** Adds an edge, and its nodes if they are new. */
  connect(from: Node, to: Node, weight: number = 1): void {
    if (typeof weight !== 'number') checkNumber('an edge', weight, 'a number as its weight');
    if (!Number.isFinite(weight)) throw new RangeError(`an edge cannot weigh ${weight}`);
    this.#join(this.add(from), this.add(to), weight);
  }

  /** Whether the node is in the graph. */
  has(node: Node): boolean {
    return this.#numbering.find(node) >= 0;
  }

  /** A node's number. It throws if there is no such node, so ask `has` first about one from the input. */
  idOf(node: Node): number {
    const id = this.#numbering.find(node);
    if (id < 0) throw new RangeError(`${nameOf(node)} is not in this graph`);
    return id;
  }

  /** The nodes that a node's edges lead to. */
  neighboursOf(node: Node): Node[] {
    return this.#adjacent[this.idOf(node)]!.map((id) => this.nodes[id]!);
  }

  /** The weight of the edge from one node to another, or `undefined` if there is none. */
  weight(from: Node, to: Node): number | undefined {
    const id = this.#numbering.find(from);
    return id < 0 ? undefined : this.#allWeights()[id]![this.slotOf(id, this.#numbering.find(to))];
  }

  /** Where one node's number is in another's `adjacent` list, or -1, in constant time. */
  slotOf(from: number, to: number): number {
    if (!isNumber(from) || !isNumber(to) || !this.#adjacent[from])
      refuse('slotOf', "two nodes' numbers", isNumber(to) ? from : to, 'idOf gives them');
    return this.#slotOf(from, to);
  }

  /** Makes `console.log` show each node's neighbours. @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): unknown {
    return new Map(this.nodes.map((node) => [node, this.neighboursOf(node)]));
  }

  #allWeights(): number[][] {
    return (this.#weights ??= this.#adjacent.map((list) => list.map(() => 1)));
  }

  #slotOf(from: number, to: number): number {
    const list = this.#adjacent[from]!;
    if (list.length > SHORT_LIST) return this.#slots.get(from)!.get(to) ?? -1;
    for (let slot = 0; slot < list.length; slot++) if (list[slot] === to) return slot;
    return -1;
  }

  #join(from: number, to: number, weight: number): void {
    const isTwoWay = !this.directed && from !== to;
    if (this.#slotOf(from, to) < 0) {
      this.#link(from, to, weight);
      if (isTwoWay) this.#link(to, from, weight);
    } else {
      this.#reweigh(from, to, weight);
      if (isTwoWay) this.#reweigh(to, from, weight);
    }
  }

  #link(from: number, to: number, weight: number): void {
    if (weight !== 1 || this.#weights) this.#allWeights()[from]!.push(weight);
    const list = this.#adjacent[from]!;
    list.push(to);
    if (list.length === SHORT_LIST) this.#slots.set(from, new Map(list.map((id, at) => [id, at])));
    else if (list.length > SHORT_LIST) this.#slots.get(from)!.set(to, list.length - 1);
  }

  #reweigh(from: number, to: number, weight: number): void {
    const weights = this.#allWeights()[from]!;
    const slot = this.#slotOf(from, to);
    if (this.#merge) weights[slot] = this.#merge(weights[slot]!, weight);
    else if (weights[slot] !== weight) {
      const edge = `the edge from ${nameOf(this.nodes[from])} to ${nameOf(this.nodes[to])}`;
      throw new RangeError(
        `${edge} weighs both ${weights[slot]} and ${weight}. Give the graph a \`merge\` to choose`,
      );
    }
  }
}

function nameOf(node: unknown): string {
  return typeof node === 'bigint' ? String(node) : JSON.stringify(node);
}

/** @internal */
export function checkGraph(name: string, value: unknown): void {
  if (!(value instanceof Graph))
    refuse(name, 'a Graph', value, 'Make one with Graph.from(edges) or Graph.fromLists(lists)');
}
