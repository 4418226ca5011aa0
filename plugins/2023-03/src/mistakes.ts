import { mistakes } from '@adventkit/core';
import { exactSum } from '@adventkit/lib';
import Working, { gearRatios, labelsOf, partNumbers } from './explain.js';

const NOT_AT_THE_END = /\d+(?=\D)/g;

export default mistakes(Working, [
  {
    name: 'a number at the end of a line',
    if: 'a number is taken only when something else follows it, so that one at the end of a line is lost',
    part1: (schematic, show) => partNumbers(schematic, show, labelsOf(schematic, NOT_AT_THE_END)),
    part2: (schematic, show) => gearRatios(schematic, show, labelsOf(schematic, NOT_AT_THE_END)),
  },
  {
    name: 'equal numbers count once',
    if: 'the part numbers are kept in a set, so that equal ones in different places count once',
    part1: (schematic) =>
      exactSum(new Set(labelsOf(schematic).flatMap(({ value, symbols }) => (symbols.size > 0 ? value : [])))),
  },
  {
    name: 'only the symbols of the example',
    if: 'only `*`, `#`, `+` and `$`, which the example has, count as symbols',
    part1: (schematic, show) =>
      partNumbers(
        schematic.map((mark) => mark.replace(/[^\d*#+$]/, '.')),
        show,
      ),
  },
]);
