import type { Integer } from '@adventkit/core';
import { Sequence, type Generated } from '../combinatorics/sequence.js';
import { bestPaths, countBestPaths, onBestPaths } from './best-paths.js';
import type { AnyLength } from './options.js';
import { NONE, type Trail } from './trail.js';

/**
 * What a search found. One that stopped at a goal knows only the states that it visited on the way.
 *
 * @example const { cost, goal } = breadthFirst({ starts, next, isGoal });
 */
export class SearchResult<State> {
  /** The cost of the best path to a goal, or `undefined` if there is no path. */
  readonly cost: number | undefined;
  /** The goal at the end of that path. */
  readonly goal: State | undefined;
  readonly #trail: Trail<State>;
  readonly #goals: readonly number[];

  /** @internal */
  constructor(trail: Trail<State>, goals: readonly number[]) {
    const [goal] = goals;
    this.cost = goal === undefined ? undefined : trail.costs[goal];
    this.goal = goal === undefined ? undefined : trail.stateOf(goal);
    this.#trail = trail;
    this.#goals = goals;
  }

  /** The states of a best path, from its start to the goal. It is empty if there is no path. */
  path(): State[] {
    return this.#pathTo(this.#goals[0] ?? NONE);
  }

  /** The states of a best path to any state. It is empty if the search did not visit that. */
  pathTo(state: State | AnyLength<State>): State[] {
    return this.#pathTo(this.#trail.find(state as State));
  }

  /** The best cost of any state, or `undefined` if the search did not visit it. */
  costTo(state: State | AnyLength<State>): number | undefined {
    const id = this.#trail.find(state as State);
    return id === NONE ? undefined : this.#trail.costs[id];
  }

  /** Every state that the search visited, in no promised order. */
  reached(): State[] {
    return this.#trail.settled();
  }

  /** The states that are on any best path to a goal. It needs `allPaths`. */
  bestStates(): State[] {
    return onBestPaths(this.#parentsOf(), this.#goals).map((id) => this.#trail.stateOf(id));
  }

  /** How many best paths lead to a goal: a bigint only when too many for a number. It needs `allPaths`. */
  countPaths(): Integer {
    return countBestPaths(this.#parentsOf(), this.#goals);
  }

  /** Each best path to a goal, made when it is asked for. It needs `allPaths`. */
  paths(): Generated<State[]> {
    const ids = new Sequence(bestPaths(this.#parentsOf(), this.#goals));
    return ids.map((path) => path.map((id) => this.#trail.stateOf(id))) as Generated<State[]>;
  }

  #pathTo(end: number): State[] {
    const path: State[] = [];
    for (let id = end; id !== NONE; id = this.#trail.parents[id]!) path.push(this.#trail.stateOf(id));
    return path.reverse();
  }

  #parentsOf(): (id: number) => number[] {
    const { parents, ties } = this.#trail;
    if (!ties) throw new TypeError('the search kept only one best path. Give it `allPaths: true`');
    return (id) => [parents[id]!, ...(ties.get(id) ?? [])];
  }
}
