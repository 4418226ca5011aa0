import { working, type Show } from '@adventkit/core';
import { Counter, sortBy, sum } from '@adventkit/lib';
import Day from './index.js';

function total(groups: string[][], show: Show, who: 'anyone' | 'everyone'): number {
  return sum(groups, (people, index) => {
    const answers = new Counter(people.flatMap((person) => [...new Set(person)]));
    const questions = sortBy(answers.keys()).filter(
      (question) => who === 'anyone' || answers.get(question) === people.length,
    );
    show.row({
      group: index + 1,
      people: people.length,
      [`${who} said yes to`]: questions.join(''),
      count: questions.length,
    });
    return questions.length;
  });
}

export default working(Day, {
  parse: (input) => input.blocks().map(({ text }) => text.trim().split(/\s+/)),
  part1: (groups, show) => total(groups, show, 'anyone'),
  part2: (groups, show) => total(groups, show, 'everyone'),
});
