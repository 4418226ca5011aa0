// Care Package: https://adventofcode.com/2019/day/13
// The paddle is as fast as the ball, so moving it towards the ball's column never misses. The screen is kept as
// the set of its blocks, so its size does not matter.
import { Solution, type Input } from '@adventkit/core';
import { Machine } from '@adventkit/lib/intcode';
import { point, PointSet } from '@adventkit/lib/points';

/** A cut would move the program's addresses. */
export const allowsCut = false;

interface Screen {
  readonly blocks: PointSet;
  paddle: number;
  ball: number;
  score: number | undefined;
}

const [BLOCK, PADDLE, BALL] = [2, 3, 4];
const FREE_PLAY = 2;

export default class CarePackage extends Solution<Machine> {
  static parseOnce = true;

  parse(input: Input): Machine {
    return Machine.from(input, { maxSteps: 2e7 });
  }

  part1(cabinet: Machine): number {
    return play(cabinet.copy()).blocks.size;
  }

  part2(cabinet: Machine): number {
    const game = cabinet.copy().write(0, FREE_PLAY);
    const { blocks, score } = play(game);
    if (blocks.size > 0) game.fail('the game ends before the last block is broken');
    return score ?? game.fail('the game ends without a score');
  }
}

function play(game: Machine): Screen {
  const screen: Screen = { blocks: new PointSet(), paddle: 0, ball: 0, score: undefined };
  let isBlank = true;
  for (;;) {
    const outputs = game.runInts();
    if (outputs.length % 3 !== 0) game.fail('expected outputs in threes: a column, a row and a tile');
    for (let at = 0; at < outputs.length; at += 3) {
      const [x, y, tile] = [outputs[at]!, outputs[at + 1]!, outputs[at + 2]!];
      if (x === -1 && y === 0) screen.score = tile;
      else if (tile < 0 || tile > BALL) game.fail(`${tile} is not a tile`);
      else if (tile === BLOCK) screen.blocks.add(point(x, y));
      else {
        screen.blocks.delete(point(x, y));
        if (tile === PADDLE) screen.paddle = x;
        if (tile === BALL) screen.ball = x;
      }
      isBlank = false;
    }
    if (isBlank) game.fail('the program draws nothing');
    if (game.isHalted) return screen;
    game.send(Math.sign(screen.ball - screen.paddle));
  }
}
