import { checkGraph, type Graph } from './graph.js';
import { Network } from './network.js';

/**
 * A way to part a graph in two.
 *
 * @example const { weight, sides, edges }: Cut<string> = minimumCut(wiring);
 */
export interface Cut<Node> {
  /** The total weight of the edges that cross. */
  readonly weight: number;
  readonly sides: [Node[], Node[]];
  /** The edges that cross, from the first side to the second. */
  readonly edges: [Node, Node][];
}

/**
 * A lightest set of edges whose removal parts a graph in two. No weight may be negative.
 *
 * The nodes join a sink one by one, each after sending to it what flow it can, up to the best cut so far. The
 * first node across a minimum cut can send only that cut's weight. Each is beside the sink, so most paths are short.
 *
 * @example const [left, right] = minimumCut(wiring).sides;
 */
export function minimumCut<Node>(graph: Graph<Node>): Cut<Node> {
  checkGraph('minimumCut', graph);
  const { nodes, adjacent, weights, size } = graph;
  if (graph.directed) throw new TypeError('a minimum cut needs a graph that is not directed');
  if (size < 2) throw new RangeError('a graph needs two nodes to be cut');
  if (weights.some((list) => list.some((weight) => weight < 0)))
    throw new RangeError('a cut needs weights of 0 or more');

  const network = new Network(graph);
  let weight = Infinity;
  let side = new Set<number>();
  for (const source of outwards(adjacent)) {
    const flow = source === 0 ? Infinity : network.drain(source, weight);
    if (flow < weight) [weight, side] = [flow, network.stranded()];
    network.isSink[source] = 1;
  }
  if (weight > Number.MAX_SAFE_INTEGER)
    throw new RangeError('the cut weighs more than 2^53, so it may be rounded');
  return {
    weight,
    sides: [nodes.filter((_, id) => side.has(id)), nodes.filter((_, id) => !side.has(id))],
    edges: [...side].flatMap((from) =>
      adjacent[from]!.filter((to) => !side.has(to)).map((to): [Node, Node] => [nodes[from]!, nodes[to]!]),
    ),
  };
}

/** Every node, depth first from node 0, so that a node's flow can mostly follow that of the one before. */
function outwards(adjacent: readonly (readonly number[])[]): number[] {
  const isTaken = new Uint8Array(adjacent.length);
  const order: number[] = [];
  const stack = adjacent.map((_, id) => id).reverse();
  for (let id = stack.pop(); id !== undefined; id = stack.pop()) {
    if (isTaken[id]) continue;
    isTaken[id] = 1;
    order.push(id);
    for (const to of adjacent[id]!) if (!isTaken[to]) stack.push(to);
  }
  return order;
}
