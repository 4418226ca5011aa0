import { mistakes } from '@adventkit/core';
import { Counter } from '@adventkit/lib';
import Working, { isUnbalanced, totalsOn, type Program } from './explain.js';

/** The program on a disc that is unlike the others, and the total that they have. */
function oddOneOn(disc: Program): [odd: Program, usual: number] {
  const [usual] = new Counter(totalsOn(disc)).mostCommon(1)[0]!;
  return [disc.above.find(({ total }) => total !== usual)!, usual];
}

export default mistakes(Working, [
  {
    name: 'the lowest unbalanced disc',
    if: 'the odd program on the bottom disc is given a new weight, though the fault is higher in its tower',
    part2(tower) {
      const [odd, usual] = oddOneOn(tower.find(isUnbalanced)!);
      return odd.weight + usual - Number(odd.total);
    },
  },
  {
    name: 'the weight of the whole tower',
    if: 'the answer is what the wrong program should weigh with all that it holds, and not by itself',
    failsExamples: [1],
    part2: (tower) => oddOneOn(tower.findLast(isUnbalanced)!)[1],
  },
]);
