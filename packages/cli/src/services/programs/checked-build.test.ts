import { checkedBuild, findingsIn } from './checked-build.js';

const FREED = `
==71==ERROR: AddressSanitizer: heap-use-after-free on address 0x602 at pc 0x55 bp 0x7f sp 0x7f
READ of size 4 at 0x602 thread T0
    #0 0x551 in std::vector<int, std::allocator<int> >::size() const /usr/include/c++/12/bits/stl_vector.h:988
    #1 0x552 in count(int*) /aoc/day9.cpp:66:12
    #2 0x553 in _start (/tmp/program+0x10c0)

freed by thread T0 here:
    #1 0x554 in main /aoc/day9.cpp:120
`;

test('a misuse of memory has the calls that led to it, and not those that had freed it', () => {
  expect(findingsIn(FREED)).toEqual([
    {
      what: 'memory is used after it was freed or moved',
      frames: [
        { path: '/usr/include/c++/12/bits/stl_vector.h', line: 988 },
        { path: '/aoc/day9.cpp', line: 66 },
      ],
    },
  ]);
});

test('each of several reports keeps its own place', () => {
  const found = findingsIn(`debug 1\nday6.c:5:7: runtime error: shift exponent 36 is too large\n${FREED}`);
  expect(found.map(({ what, frames }) => [what, frames.length, frames.at(-1)!.line])).toEqual([
    ['shift exponent 36 is too large', 1, 5],
    ['memory is used after it was freed or moved', 2, 66],
  ]);
});

test('of Rust’s panics only an overflow is a finding, since the usual build shows the others', () => {
  const panic = (message: string) => findingsIn(`thread 'main' panicked at src/main.rs:4:3:\n${message}\n`);
  expect(panic('attempt to add with overflow')).toEqual([
    { what: 'attempt to add with overflow', frames: [{ path: 'src/main.rs', line: 4 }] },
  ]);
  expect(panic('index out of bounds')).toEqual([]);
});

test.each([
  ['cc -O2 -w -o {out} {file}', /^cc -O0 -g -fsanitize=address,undefined \S+ -w -o \{out\} \{file\}$/],
  ['c++ -O0 -w {file}', /^c\+\+ -O0 -g -fsanitize/],
  ['rustc -O --edition 2021 {file}', /^rustc -O -C overflow-checks=on --edition/],
  ['cargo install --quiet', /^cargo install --debug --quiet$/],
])('%s can be built with checks', (build, checked) => {
  expect(checkedBuild(build)).toMatch(checked);
});

test.each(['make', 'go build -o {out} {file}'])('%s is left as it is', (build) => {
  expect(checkedBuild(build)).toBeUndefined();
});
