import { Show, working } from '@adventkit/core';
import Day, { undo } from './index.js';
import { apply, HUMAN, type Operator } from './troop.js';

type Jobs = Map<string, string[]>;

function yell(jobs: Jobs, show: Show, name: string): bigint {
  const [left, operator, right] = jobs.get(name)!;
  if (!operator) return BigInt(left!);
  const [a, b] = [yell(jobs, show, left!), yell(jobs, show, right!)];
  const number = apply(a, operator as Operator, b)!;
  show.row({
    monkey: name,
    job: `${left} ${operator} ${right}`,
    'which is': `${a} ${operator} ${b}`,
    yells: number,
  });
  return number;
}

function waitsForHuman(jobs: Jobs, name: string): boolean {
  const [left, operator, right] = jobs.get(name)!;
  return name === HUMAN || (!!operator && (waitsForHuman(jobs, left!) || waitsForHuman(jobs, right!)));
}

/** The two sides of root are equal when their difference is 0. */
export function humanNumber(jobs: Jobs, show: Show, solve = undo): bigint {
  let wanted = 0n;
  for (let name = 'root'; name !== HUMAN;) {
    const [left, sign, right] = jobs.get(name)!;
    const operator = name === 'root' ? '-' : (sign as Operator);
    const isLeft = waitsForHuman(jobs, left!);
    const known = yell(jobs, new Show(), isLeft ? right! : left!);
    const job = isLeft ? `${left} ${operator} ${known}` : `${known} ${operator} ${right}`;
    const [next, needed] = [isLeft ? left! : right!, solve(operator, wanted, known, isLeft)!];
    show.row({ monkey: name, needs: `${job} = ${wanted}`, so: `${next} = ${needed}` });
    [name, wanted] = [next, needed];
  }
  return wanted;
}

export default working(Day, {
  parse: (input): Jobs =>
    new Map(
      input.records().map(({ text }) => {
        const [name, ...job] = text.match(/(?<=:\s*)-\d+|\w+|[-+*/]/g)!;
        return [name, job];
      }),
    ),
  part1: (jobs, show) => yell(jobs, show, 'root'),
  part2: (jobs, show) => humanNumber(jobs, show),
});
