import type { Input } from '@adventkit/core';

/** Keeps the recursion within the stack. */
const DEEPEST = 2000;
const NOWHERE: readonly number[] = [];
const UNFINISHED: readonly number[] = [];

export interface Rule {
  readonly place: Input;
  /** A letter, or alternatives that are each a sequence of rules. */
  readonly body: string | number[][];
}

/** A rule, with what it has matched from each start. */
interface Node {
  readonly place: Input;
  /** A character code, or 0. */
  readonly letter: number;
  options: Node[][];
  /** The length of every match, or NaN if that can vary. */
  length: number | undefined;
  /** Whether it matches each piece of that length that it has met, in any message. */
  readonly verdicts: Map<string, boolean>;
  readonly ends: (readonly number[])[];
  /** The message for which each of `ends` holds. */
  readonly stamps: number[];
}

/** A test of whether rule 0 matches a whole message. */
export function matcherOf(rules: Map<number, Rule>): (message: string) => boolean {
  const root = link(rules).get(0)!;
  measure(root, 0);
  /** For each place, the list of just that end. */
  const only: number[][] = [];
  let message = '';
  let stamp = 0;

  function endsOf(node: Node, start: number, depth: number): readonly number[] {
    if (start === message.length) return NOWHERE;
    if (node.letter !== 0) return message.charCodeAt(start) === node.letter ? only[start + 1]! : NOWHERE;
    if (!node.length) return search(node, start, depth);
    const end = start + node.length;
    if (end > message.length) return NOWHERE;
    const piece = message.slice(start, end);
    let fits = node.verdicts.get(piece);
    if (fits === undefined) node.verdicts.set(piece, (fits = search(node, start, depth).length > 0));
    return fits ? only[end]! : NOWHERE;
  }

  function search(node: Node, start: number, depth: number): readonly number[] {
    if (node.stamps[start] === stamp) {
      return node.ends[start] === UNFINISHED
        ? node.place.fail('this rule starts with itself')
        : node.ends[start]!;
    }
    if (depth > DEEPEST) node.place.fail(`a message nests this rule more than ${DEEPEST} deep`);
    node.stamps[start] = stamp;
    node.ends[start] = UNFINISHED;
    let ends = NOWHERE;
    for (const sequence of node.options) {
      let reached = endsOf(sequence[0]!, start, depth + 1);
      for (let step = 1; step < sequence.length && reached.length > 0; step++) {
        const starts = reached;
        reached = NOWHERE;
        for (const from of starts) reached = union(reached, endsOf(sequence[step]!, from, depth + 1));
      }
      ends = union(ends, reached);
    }
    return (node.ends[start] = ends);
  }

  return (text) => {
    message = text;
    stamp++;
    while (only.length <= text.length) only.push([only.length]);
    return endsOf(root, 0, 0).includes(text.length);
  };
}

function link(rules: Map<number, Rule>): Map<number, Node> {
  const nodes = new Map<number, Node>();
  for (const [id, { place, body }] of rules) {
    nodes.set(id, {
      place,
      letter: typeof body === 'string' ? body.charCodeAt(0) : 0,
      options: [],
      length: typeof body === 'string' ? 1 : undefined,
      verdicts: new Map(),
      ends: [],
      stamps: [],
    });
  }
  for (const [id, { place, body }] of rules) {
    if (typeof body === 'string') continue;
    const nodeOf = (part: number): Node =>
      nodes.get(part) ?? place.fail(`there is no rule ${part}. Check for lost lines`);
    nodes.get(id)!.options = body.map((sequence) => sequence.map(nodeOf));
  }
  return nodes;
}

/** Gives a rule, and those that it uses, their lengths. A rule that leads back to itself finds NaN there. */
function measure(node: Node, depth: number): number {
  if (node.length !== undefined) return node.length;
  node.length = NaN;
  if (depth > DEEPEST) return NaN;
  const lengths = new Set<number>();
  for (const sequence of node.options) {
    let length = 0;
    for (const part of sequence) length += measure(part, depth + 1);
    lengths.add(length);
  }
  return (node.length = lengths.size === 1 ? [...lengths][0]! : NaN);
}

function union(a: readonly number[], b: readonly number[]): readonly number[] {
  if (a.length === 0) return b;
  return b.length === 0 ? a : [...new Set([...a, ...b])];
}
