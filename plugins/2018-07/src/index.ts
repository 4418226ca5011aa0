// The Sum of Its Parts: https://adventofcode.com/2018/day/7
// Steps are bits, so a step is ready when its mask of needs is within those done. Time leaps to the next finish, and
// all that finish then do so before new steps are handed out. Part 1 is the same work with one worker.
import { chars, refuse, Solution, type Input } from '@adventkit/core';
import { min } from '@adventkit/lib/collections';

export { allowsCut, generate } from './generate.js';

const params = { workers: 5, baseSeconds: 60 };
type Params = typeof params;

/** `steps` has a bit for each step that is named, and `needs` has such a mask for each. */
interface Manual {
  readonly steps: number;
  readonly needs: number[];
}

export const NAMES = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export default class TheSumOfItsParts extends Solution<Manual, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Manual {
    const step = chars(NAMES, 'a capital letter').where((name) => name.length === 1, 'one letter');
    const needs = new Array<number>(NAMES.length).fill(0);
    let steps = 0;
    for (const [first, then] of input.each`Step ${step} must be finished before step ${step} can begin.`) {
      needs[NAMES.indexOf(then)]! |= 1 << NAMES.indexOf(first);
      steps |= (1 << NAMES.indexOf(first)) | (1 << NAMES.indexOf(then));
    }
    return { steps, needs };
  }

  part1(manual: Manual): string {
    return assemble(manual, { workers: 1, baseSeconds: 0 }).order;
  }

  part2(manual: Manual, team: Params): number {
    return assemble(manual, team).seconds;
  }
}

function assemble(
  { steps, needs }: Manual,
  { workers, baseSeconds }: Params,
): { order: string; seconds: number } {
  let jobs: { step: number; end: number }[] = [];
  let [waiting, undone, order, seconds] = [steps, steps, '', 0];
  while (undone !== 0) {
    for (let step = 0; step < NAMES.length && jobs.length < workers; step++) {
      if (!(waiting & (1 << step)) || needs[step]! & undone) continue;
      waiting ^= 1 << step;
      order += NAMES[step]!;
      jobs.push({ step, end: seconds + baseSeconds + step + 1 });
    }
    if (jobs.length === 0) refuse('some steps wait for each other, so they can never begin');
    seconds = min(jobs, ({ end }) => end);
    for (const { step, end } of jobs) if (end === seconds) undone ^= 1 << step;
    jobs = jobs.filter(({ end }) => end > seconds);
  }
  return { order, seconds };
}
