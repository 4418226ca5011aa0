import { checkFunction, isNumber, refuse } from '../checks.js';
import { Heap } from '../collections/heap.js';
import { checkGraph, type Graph } from './graph.js';

const COMPARISON = 'a comparison of two nodes, such as (a, b) => a.localeCompare(b)';

/**
 * The nodes of a directed graph, with every edge leading forwards, or `undefined` if the edges form a cycle.
 *
 * @param compare Of the nodes that could come next, it puts first the one that does. By default, the graph's order.
 * @example topologicalOrder(Graph.from(steps, { directed: true }), (a, b) => a.localeCompare(b))
 */
export function topologicalOrder<Node>(
  graph: Graph<Node>,
  compare?: (a: Node, b: Node) => number,
): Node[] | undefined {
  checkGraph('topologicalOrder', graph);
  if (!graph.directed)
    throw new TypeError('only a directed graph has an order. Make it with `directed: true`');
  const { nodes, adjacent, size } = graph;
  const preferred = nodes.map((_, id) => id);
  if (compare !== undefined) {
    checkFunction('topologicalOrder', compare, COMPARISON);
    if (compare.length === 1) refuse('topologicalOrder', COMPARISON, compare, 'This one takes one node');
    preferred.sort((a, b) => {
      const order = compare(nodes[a]!, nodes[b]!);
      return isNumber(order) ? order : refuse('topologicalOrder', 'a number from its comparison', order);
    });
  }
  const ranks = new Int32Array(size);
  preferred.forEach((id, rank) => (ranks[id] = rank));

  const waiting = new Int32Array(size);
  for (const list of adjacent) for (const to of list) waiting[to]!++;
  const ready = new Heap<number>();
  for (const id of preferred) if (waiting[id] === 0) ready.push(id, ranks[id]!);
  const order: Node[] = [];
  for (let id = ready.pop(); id !== undefined; id = ready.pop()) {
    order.push(nodes[id]!);
    for (const to of adjacent[id]!) if (--waiting[to]! === 0) ready.push(to, ranks[to]!);
  }
  return order.length === size ? order : undefined;
}
