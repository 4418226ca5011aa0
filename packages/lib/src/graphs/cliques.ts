import { Sequence, type Generated } from '../combinatorics/sequence.js';
import { checkGraph, type Graph } from './graph.js';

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
export function maximalCliques<Node>(graph: Graph<Node>): Generated<Node[]> {
  checkGraph('maximalCliques', graph);
  return new Sequence(cliques(graph, () => 0)).map((clique) => nodesOf(graph, clique)) as Generated<Node[]>;
}

/**
 * The largest groups of nodes that are all joined to each other: one, unless several tie.
 *
 * @example const [party, rival] = largestCliques(network);
 */
export function largestCliques<Node>(graph: Graph<Node>): Node[][] {
  checkGraph('largestCliques', graph);
  let largest: number[][] = [];
  const size = (): number => largest[0]?.length ?? 0;
  for (const clique of cliques(graph, size)) {
    if (clique.length > size()) largest = [];
    largest.push(clique);
  }
  return largest.map((clique) => nodesOf(graph, clique));
}

/** Bron and Kerbosch's search, with pivots, for the maximal cliques of at least some size. */
function* cliques<Node>(graph: Graph<Node>, leastSize: () => number): Generator<number[], void> {
  const joinedTo = (id: number, others: number[]): number[] =>
    others.filter((other) => other !== id && graph.slotOf(id, other) >= 0);

  const allLater = laterNeighbours(graph);
  const degrees = new Int32Array(graph.size);
  const isCandidate = new Uint8Array(graph.size);

  for (let first = 0; first < graph.size; first++) {
    const later = allLater[first]!;
    if (later.length + 1 < leastSize()) continue;
    const earlier = graph.adjacent[first]!.filter((other) => isBefore(graph, other, first));
    const branches: Branch[] = [{ clique: [first], candidates: later, excluded: earlier }];
    for (let branch = branches.pop(); branch; branch = branches.pop()) {
      const { clique, candidates, excluded } = branch;
      if (clique.length + candidates.length < leastSize()) continue;
      countDegrees(candidates, allLater, isCandidate, degrees);
      const leastDegree = leastSize() - clique.length - 1;
      const hopeful = candidates.filter((id) => degrees[id]! >= leastDegree);
      if (hopeful.length < candidates.length) {
        branches.push({ clique, candidates: hopeful, excluded });
        continue;
      }
      if (candidates.every((id) => degrees[id] === candidates.length - 1)) {
        const canGrow = excluded.some((other) => candidates.every((id) => graph.slotOf(id, other) >= 0));
        if (!canGrow) yield clique.concat(candidates);
        continue;
      }
      // A maximal clique has a node that is not the pivot's neighbour, so only those need a branch.
      const busiest = candidates.reduce((best, id) => (degrees[id]! > degrees[best]! ? id : best));
      let covered = joinedTo(busiest, candidates);
      for (const pivot of excluded) {
        if (covered.length >= candidates.length - 1) break;
        const joined = joinedTo(pivot, candidates);
        if (joined.length > covered.length) covered = joined;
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

/** Sets the degree of each member to its number of neighbours in the group. `isMember` starts and ends blank. */
function countDegrees(group: number[], later: number[][], isMember: Uint8Array, degrees: Int32Array): void {
  for (const id of group) {
    isMember[id] = 1;
    degrees[id] = 0;
  }
  for (const id of group) {
    const list = later[id]!;
    for (let slot = 0; slot < list.length; slot++) {
      if (isMember[list[slot]!] === 0) continue;
      degrees[id]!++;
      degrees[list[slot]!]!++;
    }
  }
  for (const id of group) isMember[id] = 0;
}

/** Each node's neighbours that come after it. Hubs come last, so that every list is short. */
function laterNeighbours<Node>(graph: Graph<Node>): number[][] {
  if (graph.directed) throw new TypeError('cliques need a graph that is not directed');
  return graph.adjacent.map((list, id) => {
    const later: number[] = [];
    for (let slot = 0; slot < list.length; slot++)
      if (isBefore(graph, id, list[slot]!)) later.push(list[slot]!);
    return later;
  });
}

function isBefore<Node>({ adjacent }: Graph<Node>, a: number, b: number): boolean {
  return (adjacent[a]!.length - adjacent[b]!.length || a - b) < 0;
}

function nodesOf<Node>({ nodes }: Graph<Node>, ids: number[]): Node[] {
  return ids.toSorted((a, b) => a - b).map((id) => nodes[id]!);
}
