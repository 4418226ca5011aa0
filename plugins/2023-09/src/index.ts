// Mirage Maintenance: https://adventofcode.com/2023/day/9
// The next value is the one that makes the nth difference of n + 1 values 0. That difference is a sum with
// alternating binomial weights, so a prediction is one weighted sum. Read backwards, it gives the value before.
//
//   history    1   3   6
//   weights    1  -3   3     so the next value is 1 - 9 + 18 = 10
import { add, int, list, multiply, Solution, type Input, type Integer } from '@adventkit/core';
import { DefaultMap, exactSum, times } from '@adventkit/lib/collections';

export { generate } from './generate.js';

interface Report {
  readonly histories: number[][];
  /** For each length, the weights of the values, from the one nearest to the prediction. */
  readonly weights: DefaultMap<number, Integer[]>;
}

export default class MirageMaintenance extends Solution<Report> {
  static parseOnce = true;

  parse(input: Input): Report {
    const histories = input.each`${list(int)}`.map(([history]) => history);
    const weights = new DefaultMap(weightsFor);
    // The differences come to 0 just when the other values predict the first.
    const unsettled = histories.findIndex(
      (history) => Number(predict(history, weights.get(history.length - 1), 1, 1)) !== history[0],
    );
    if (unsettled >= 0) input.record(unsettled).warn('these differences never come to 0. Is the line whole?');
    return { histories, weights };
  }

  part1({ histories, weights }: Report): Integer {
    return exactSum(histories, (history) =>
      predict(history, weights.get(history.length), history.length - 1, -1),
    );
  }

  part2({ histories, weights }: Report): Integer {
    return exactSum(histories, (history) => predict(history, weights.get(history.length), 0, 1));
  }
}

function predict(history: number[], weights: Integer[], nearest: number, step: number): Integer {
  let total: Integer = 0;
  for (let i = 0; i < weights.length; i++)
    total = add(total, multiply(weights[i]!, history[nearest + i * step]!));
  return total;
}

/** Row `length` of Pascal's triangle, without its first 1, and with every second sign turned. */
function weightsFor(length: number): Integer[] {
  let weight = -1n;
  return times(length, (k) => {
    weight = (weight * BigInt(k - length)) / BigInt(k + 1);
    return Number.isSafeInteger(Number(weight)) ? Number(weight) : weight;
  });
}
