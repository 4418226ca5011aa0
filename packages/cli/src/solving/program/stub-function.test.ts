import { stubValueIn } from './stub-function.js';

test.each([
  ['def part2(data: list) -> int:\r\n    # later\r\n    return 0\r\n\r\nprint(1)', '0'],
  ['def self.part_two\n  -1\nend', '-1'],
  ['func (d Day) PartTwo(text string) (int, error) {\n\tdefer track()\n\n\treturn 0, nil\n}', '0'],
  ['public long solvePart2()\n{\n\tvar rows = parse();\n\treturn -1L;\n}', '-1'],
  ['int64_t part2(vm vm) { return 0; }', '0'],
  ['fn solve2(_: &str) -> Result<u32> {\n    Ok(1)\n}', '1'],
  ['const part2 = (text) => {\n  return 0; // TODO\n};', '0'],
])('%j only returns %s', (source, value) => {
  expect(stubValueIn(source)).toBe(value);
});

test.each([
  'def part1(data):\n    return 0',
  'def part2(data):\n    return 8145',
  'def part2(data):\n    if data == []:\n        return 0\n    return len(data)',
  'def part2(data):\n    for row in data: total = row\n    return 0',
  'def part2(rows)\n  return 0 if rows.empty?\n  rows.sum\nend',
  'def part2(data):\n    pass\ndef other(x=1):\n    return 0',
  'int part2() {\n  show(40);\n  return 0;\n}',
  'int main() {\n  int two = part2(rows);\n  return 0;\n}',
  '} else if (part2(rows)) {\n  return 1;\n}',
])('%j is no stub', (source) => {
  expect(stubValueIn(source)).toBeUndefined();
});
