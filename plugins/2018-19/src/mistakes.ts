import { mistakes } from '@adventkit/core';
import { Device, findShape } from '@adventkit/lib';
import { DIVISOR_LOOP } from './divisor-loop.js';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'proper divisors only',
    if: 'the large number is left out of the sum of its own divisors',
    part2({ program, shortcuts }) {
      const device = new Device(program, { registers: [1, 0, 0, 0, 0, 0], shortcuts });
      device.run();
      const [loop] = findShape<'n'>(program, DIVISOR_LOOP);
      return Number(device.registers[0]) - Number(loop ? device.registers[loop.names.n] : 0);
    },
  },
]);
