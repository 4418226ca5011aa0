import type { Graph } from './graph.js';

/** A clique, the nodes that may yet join it, and those that could but whose cliques are found elsewhere. */
interface Branch {
  readonly clique: number[];
  readonly candidates: number[];
  readonly excluded: number[];
}

/**
 * Each group of nodes that are all joined to each other and that no other node could join.
 *
 * @example [...maximalCliques(Graph.from([['a', 'b'], ['b', 'c']]))] // a with b, and b with c
 */
export function* maximalCliques<Node>(graph: Graph<Node>): Generator<Node[], void> {
  for (const clique of cliques(graph, () => 0)) yield nodesOf(graph, clique);
}

/**
 * A largest group of nodes that are all joined to each other.
 *
 * @example largestClique(network).sort().join()
 */
export function largestClique<Node>(graph: Graph<Node>): Node[] {
  let largest: number[] = [];
  for (const clique of cliques(graph, () => largest.length + 1)) largest = clique;
  return nodesOf(graph, largest);
}

/**
 * Every group that ties for `largestClique`.
 *
 * @example const [party, rival] = largestCliques(network);
 */
export function largestCliques<Node>(graph: Graph<Node>): Node[][] {
  let largest: number[][] = [];
  const size = (): number => largest[0]?.length ?? 0;
  for (const clique of cliques(graph, size)) {
    if (clique.length > size()) largest = [];
    largest.push(clique);
  }
  return largest.map((clique) => nodesOf(graph, clique));
}

/**
 * Each three nodes that are all joined to each other, once.
 *
 * @example triangles(network).filter((trio) => trio.some((name) => name.startsWith('t')))
 */
export function triangles<Node>(graph: Graph<Node>): [Node, Node, Node][] {
  const { nodes } = graph;
  const later = laterNeighbours(graph);
  const neighbourOf = new Int32Array(graph.size).fill(-1);
  const found: [Node, Node, Node][] = [];
  later.forEach((list, a) => {
    for (const b of list) neighbourOf[b] = a;
    for (const b of list) {
      for (const c of later[b]!) if (neighbourOf[c] === a) found.push([nodes[a]!, nodes[b]!, nodes[c]!]);
    }
  });
  return found;
}

/** Bron and Kerbosch's search, with pivots, for the maximal cliques of at least some size. */
function* cliques<Node>(graph: Graph<Node>, leastSize: () => number): Generator<number[], void> {
  const joinedTo = (id: number, others: number[]): number[] =>
    others.filter((other) => other !== id && graph.slotOf(id, other) >= 0);

  for (const [first, later] of laterNeighbours(graph).entries()) {
    if (later.length + 1 < leastSize()) continue;
    const earlier = graph.adjacent[first]!.filter((other) => isBefore(graph, other, first));
    const branches: Branch[] = [{ clique: [first], candidates: later, excluded: earlier }];
    for (let branch = branches.pop(); branch; branch = branches.pop()) {
      const { clique, candidates, excluded } = branch;
      if (clique.length + candidates.length < leastSize()) continue;
      if (candidates.length === 0) {
        if (excluded.length === 0) yield clique;
        continue;
      }
      // A maximal clique has a node that is not the pivot's neighbour, so only those need a branch.
      let covered: number[] = [];
      for (const pivot of [...excluded, ...candidates]) {
        const joined = joinedTo(pivot, candidates);
        if (joined.length > covered.length) covered = joined;
        if (covered.length >= candidates.length - 1) break;
      }
      const skipped = new Set(covered);
      const pending = candidates.filter((id) => !skipped.has(id));
      for (let id = pending.pop(); id !== undefined; id = pending.pop()) {
        branches.push({
          clique: [...clique, id],
          candidates: joinedTo(id, covered.concat(pending)),
          excluded: joinedTo(id, excluded),
        });
        excluded.push(id);
      }
    }
  }
}

/** Each node's neighbours that come after it. Hubs come last, so that every list is short. */
function laterNeighbours<Node>(graph: Graph<Node>): number[][] {
  if (graph.directed) throw new TypeError('cliques need a graph that is not directed');
  return graph.adjacent.map((list, id) => list.filter((other) => isBefore(graph, id, other)));
}

function isBefore<Node>({ adjacent }: Graph<Node>, a: number, b: number): boolean {
  return (adjacent[a]!.length - adjacent[b]!.length || a - b) < 0;
}

function nodesOf<Node>({ nodes }: Graph<Node>, ids: number[]): Node[] {
  return ids.toSorted((a, b) => a - b).map((id) => nodes[id]!);
}
