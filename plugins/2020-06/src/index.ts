// Custom Customs: https://adventofcode.com/2020/day/6
// A person's answers are 26 bits. OR gives what anyone in a group answered, and AND what everyone did.
import { chars, list, Solution, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';
import { bitCount } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

const QUESTIONS = 'abcdefghijklmnopqrstuvwxyz';
const FIRST = QUESTIONS.charCodeAt(0);

type Group = number[];

export default class CustomCustoms extends Solution<Group[]> {
  static parseOnce = true;

  parse(input: Input): Group[] {
    const person = chars(QUESTIONS, 'letters from a to z');
    return input.each`${list(person, '\n')}`.map(([people]) => people.map(maskOf));
  }

  part1(groups: Group[]): number {
    return sum(groups, (group) => bitCount(group.reduce((a, b) => a | b)));
  }

  part2(groups: Group[]): number {
    return sum(groups, (group) => bitCount(group.reduce((a, b) => a & b)));
  }
}

function maskOf(answers: string): number {
  let mask = 0;
  for (let at = 0; at < answers.length; at++) mask |= 1 << (answers.charCodeAt(at) - FIRST);
  return mask;
}
