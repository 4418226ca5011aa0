import { scaled, type Random } from '@adventkit/core';

/**
 * Program 0 sends a list of random numbers, and the two hand it back and forth, each making one pass of a bubble sort,
 * until both wait. Products pass 32 bits, and there are jumps on a constant, by a register, and not taken below 0.
 */
export function generate(random: Random, scale: number): string {
  const count = scaled(127, Math.sqrt(scale), 4);
  const fill = [
    `set a ${random.int(2 ** 30, 2 ** 31)}`,
    `set p ${random.int(1000, 9999)}`,
    `set i ${count}`,
    ...repeat([
      `mul p ${random.int(20_000, 90_000)}`,
      `add p ${random.int(100, 9999)}`,
      'mod p a',
      'set b p',
      `mod b ${scaled(9000, Math.sqrt(scale), 50)}`,
      'add b 1',
      'snd b',
    ]),
  ];
  const keepSmaller = ['snd a', 'set a b'];
  const passOn = ['set f 1', 'snd b', `jgz 1 ${keepSmaller.length + 1}`];
  const compare = ['set p b', 'mul p -1', 'add p a', 'add p 1', `jgz p ${passOn.length + 1}`];
  const pass = [
    `set i ${count - 1}`,
    'set f 0',
    'set a 0',
    'rcv a',
    ...repeat(['rcv b', ...compare, ...passOn, ...keepSmaller]),
    'snd a',
  ];
  const wait = ['rcv f', 'jgz 1 -1'];
  return [`mul p ${fill.length + 1}`, 'jgz p p', ...fill, ...pass, `jgz f ${-pass.length}`, ...wait].join(
    '\n',
  );
}

/** Solutions count on what the program does, which any cut would change. */
export const allowsCut = false;

/** Runs the lines `i` times. */
function repeat(lines: string[]): string[] {
  return [...lines, 'add i -1', `jgz i ${-lines.length - 1}`];
}
