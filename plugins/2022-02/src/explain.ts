import { working, type DataOf, type Show } from '@adventkit/core';
import { sum } from '@adventkit/lib';
import Day from './index.js';

const SHAPES = ['rock', 'paper', 'scissors'];
const BEATS: Record<string, string> = { rock: 'scissors', paper: 'rock', scissors: 'paper' };
const OUTCOMES = ['loss', 'draw', 'win'];

function outcomeOf(mine: string, theirs: string): string {
  if (mine === theirs) return 'draw';
  return BEATS[mine] === theirs ? 'win' : 'loss';
}

function play(
  rounds: DataOf<typeof Day>,
  show: Show,
  choose: (advice: number, theirs: string) => string,
): number {
  return sum(rounds, (round) => {
    const theirs = SHAPES[round.theirs]!;
    const mine = choose(round.advice, theirs);
    const outcome = outcomeOf(mine, theirs);
    const score = SHAPES.indexOf(mine) + 1 + 3 * OUTCOMES.indexOf(outcome);
    show.row({
      round: `${'ABC'[round.theirs]} ${'XYZ'[round.advice]}`,
      'they play': theirs,
      'you play': mine,
      outcome,
      score,
    });
    return score;
  });
}

export default working(Day, {
  part1: (rounds, show) => play(rounds, show, (advice) => SHAPES[advice]!),
  part2: (rounds, show) =>
    play(rounds, show, (advice, theirs) =>
      SHAPES.find((mine) => outcomeOf(mine, theirs) === OUTCOMES[advice])!,
    ),
});
