import { checkArray } from '../checks.js';
import { dijkstra } from '../search/dijkstra.js';
import { checkGraph, type Graph } from './graph.js';

/**
 * The shortest distance from each node to each, or `Infinity` where there is no way. No weight may be negative.
 *
 * @param among The nodes of the rows and columns, which paths are free to leave. By default, the graph's.
 * @example allDistances(tunnels, ['AA', ...valves])[0] // from AA to each
 */
export function allDistances<Node>(graph: Graph<Node>, among?: readonly Node[]): number[][] {
  checkGraph('allDistances', graph);
  const { adjacent, weights, size } = graph;
  if (among !== undefined) checkArray('allDistances', among, 'an array of nodes after its graph');
  const ids = (among ?? graph.nodes).map((node) => graph.idOf(node));
  const next = (from: number, reach: (to: number, cost: number) => void): void => {
    const list = adjacent[from]!;
    for (let at = 0; at < list.length; at++) reach(list[at]!, weights[from]![at]!);
  };
  return ids.map((from) => {
    const found = dijkstra({ starts: [from], next, size });
    return ids.map((to) => found.costTo(to) ?? Infinity);
  });
}
