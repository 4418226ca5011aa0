import { working, type Show } from '@adventkit/core';
import { Deque, sum, times } from '@adventkit/lib';
import Day from './index.js';

interface Node {
  readonly name: string;
  readonly children: Node[];
  readonly metadata: number[];
}

function readNode(numbers: Deque<number>, name: string): Node {
  const [children, entries] = [numbers.shift()!, numbers.shift()!];
  return {
    name,
    children: times(children, (index) => readNode(numbers, `${name}.${index + 1}`)),
    metadata: times(entries, () => numbers.shift()!),
  };
}

function total({ name, children, metadata }: Node, show: Show): number {
  show.row({ node: name, children: children.length, metadata, sum: sum(metadata) });
  return sum(metadata) + sum(children, (child) => total(child, show));
}

function valueOf({ name, children, metadata }: Node, show: Show): number {
  const values = children.map((child) => valueOf(child, show));
  const value = sum(metadata, (entry) => (children.length === 0 ? entry : (values[entry - 1] ?? 0)));
  show.row({ node: name, "children's values": values, metadata, value });
  return value;
}

export default working(Day, {
  parse: (input) => readNode(new Deque(input.ints()), 'root'),
  part1: total,
  part2: valueOf,
});
