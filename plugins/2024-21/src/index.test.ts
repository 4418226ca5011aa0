import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

const PADS = [' ^A<v>', ' ^A<v>', '789456123 0A'];
const STEPS = { '<': -1, '>': 1, '^': -3, v: 3 };

/** The arms and the typed text after a press, unless an arm panics. */
function press(key, [...arms], typed) {
  for (const [i, pad] of PADS.entries()) {
    const at = pad.indexOf(arms[i]);
    if (key !== 'A') {
      if ((key === '<' && at % 3 === 0) || (key === '>' && at % 3 === 2)) return undefined;
      arms[i] = pad[at + STEPS[key]] ?? ' ';
      return arms[i] === ' ' ? undefined : arms.join('') + typed;
    }
    key = arms[i];
  }
  return arms.join('') + typed + key;
}

test.each(['701A', '113A', '862A'])('%s agrees with a search over every arm', async (code) => {
  const presses = new Map([['AAA', 0]]);
  for (const [state, count] of presses) {
    for (const key of '<>^vA') {
      const next = press(key, state.slice(0, 3), state.slice(3));
      if (next && code.startsWith(next.slice(3)) && !presses.has(next)) presses.set(next, count + 1);
    }
  }
  expect((await solve(Day, code)).part1).toBe(String(presses.get(`AAA${code}`) * parseInt(code)));
});
