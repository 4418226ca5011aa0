import { mistakes } from '@adventkit/core';
import Day from './index.js';
import { bestPlan } from './plans.js';

export default mistakes(Day, [
  {
    name: 'starts on the first line',
    if: 'you start at the valve on the first line, and not at AA',
    edit(text) {
      const [, first] = /Valve (\w+)/.exec(text)!;
      return text.replace(new RegExp(`\\b(AA|${first})\\b`, 'g'), (name) => (name === 'AA' ? first! : 'AA'));
    },
  },
  {
    name: 'the elephant takes what is left',
    if: 'you follow the best plan for one, and the elephant gets only the valves that it leaves',
    failsExamples: [1],
    part2(volcano) {
      const mine = bestPlan(volcano, 26);
      return mine.pressure + bestPlan(volcano, 26, mine.opened).pressure;
    },
  },
]);
