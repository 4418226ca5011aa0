import { UnionFind } from '../collections/union-find.js';
import { checkGraph, type Graph } from './graph.js';

/**
 * The groups of nodes that edges join, whichever way those lead. Groups and members are in the graph's order.
 *
 * @example components(Graph.from([['a', 'b'], ['c', 'd']])) // [['a', 'b'], ['c', 'd']]
 */
export function components<Node>(graph: Graph<Node>): Node[][] {
  checkGraph('components', graph);
  const groups = new UnionFind(graph.size);
  graph.adjacent.forEach((list, from) => {
    for (const to of list) groups.union(from, to);
  });
  const byRoot = new Map<number, Node[]>();
  graph.nodes.forEach((node, id) => {
    const root = groups.find(id);
    const members = byRoot.get(root);
    if (members) members.push(node);
    else byRoot.set(root, [node]);
  });
  return [...byRoot.values()];
}
