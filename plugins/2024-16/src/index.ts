// Reindeer Maze: https://adventofcode.com/2024/day/16
// Dijkstra's search over poses, a tile and a facing, keeps every best way into each. The best score is that of the
// first pose at the end, and walking back from there visits every best path. So one pass answers both parts.
import { Solution, type Input } from '@adventkit/core';
import { DIRECTIONS, Grid, move, type Point } from '@adventkit/grid';
import FlatQueue from 'flatqueue';

type Pose = { at: Point; facing: number; score: number; from: Pose[] };

const EAST = 1;

export default class ReindeerMaze extends Solution<Pose[]> {
  static parseOnce = true;

  parse(input: Input): Pose[] {
    const finishes = bestFinishes(new Grid(input, '#.SE'));
    return finishes.length > 0 ? finishes : input.fail('no path leads from S to E');
  }

  part1([finish]: Pose[]): number {
    return finish!.score;
  }

  part2(finishes: Pose[]): number {
    const onBestPath = new Set(finishes);
    for (const pose of onBestPath) for (const before of pose.from) onBestPath.add(before);
    return new Set([...onBestPath].map(({ at }) => `${at.x},${at.y}`)).size;
  }
}

function bestFinishes(maze: Grid): Pose[] {
  const end = maze.find('E');
  const best = new Map<number, Pose>();
  const queue = new FlatQueue<Pose>();
  const reach = (at: Point, facing: number, score: number, from: Pose[]): void => {
    if ((maze.at(at) ?? '#') === '#') return;
    const key = (at.y * maze.width + at.x) * 4 + facing;
    const known = best.get(key);
    if (known?.score === score) known.from.push(...from);
    if (known && known.score <= score) return;
    const pose = { at, facing, score, from };
    best.set(key, pose);
    queue.push(pose, score);
  };

  const finishes: Pose[] = [];
  reach(maze.find('S'), EAST, 0, []);
  for (let pose; (pose = queue.pop()) && pose.score <= (finishes[0]?.score ?? Infinity);) {
    const { at, facing, score } = pose;
    if (at.x === end.x && at.y === end.y) finishes.push(pose);
    reach(move(at, DIRECTIONS[facing]!), facing, score + 1, [pose]);
    for (const turn of [1, 3]) reach(at, (facing + turn) % 4, score + 1000, [pose]);
  }
  return finishes;
}
