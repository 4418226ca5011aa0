import type { Input } from '@adventkit/core';

/** The shape of real programs, which send the bits of `a + rows * columns` over and over. */
export function transmitter(rows: number, columns: number): string[] {
  const loop = (test: string, ...body: string[]): string[] => [...body, `jnz ${test} ${-body.length}`];
  const leaveAtZero = (register: string, skipped: number): string[] => [
    `jnz ${register} 2`,
    `jnz 1 ${skipped + 1}`,
  ];
  const pause = 'jnz 0 0';

  const adding = loop('c', `cpy ${columns} b`, ...loop('b', 'inc d', 'dec b'), 'dec c');
  const halving = loop('1', 'cpy 2 c', ...loop('c', ...leaveAtZero('b', 5), 'dec b', 'dec c'), 'inc a');
  const remainder = ['cpy 2 b', ...loop('1', ...leaveAtZero('c', 3), 'dec b', 'dec c')];
  const sending = loop('a', pause, 'cpy a b', 'cpy 0 a', ...halving, ...remainder, pause, 'out b');
  return ['cpy a d', `cpy ${rows} c`, ...adding, ...loop('1', 'cpy d a', ...sending)];
}

/** What a program adds to `a`, if it has exactly that shape. */
export function offsetOf(program: Input): bigint | undefined {
  const [rows = 0, columns = 0] = program.numbers();
  const isTransmitter =
    rows > 0 && columns > 0 && program.words().join(' ') === transmitter(rows, columns).join(' ');
  return isTransmitter ? BigInt(rows) * BigInt(columns) : undefined;
}
