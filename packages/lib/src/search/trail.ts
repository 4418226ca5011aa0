import { describe } from '../checks.js';
import { doubled } from '../collections/doubled.js';
import { Numbering } from '../keys/numbering.js';
import type { SearchOptions } from './options.js';

/** The parent of a start. */
export const NONE = -1;

// What is known of a state: nothing, a cost that may yet fall, or its best cost.
const UNSEEN = 0;
const OPEN = 1;
const SETTLED = 2;

/** What a search has learnt of each state, in typed arrays by the state's number. */
export class Trail<State> {
  costs: Float64Array;
  parents: Int32Array;
  /** With `allPaths`, the parents after the first that give a state its best cost. */
  readonly ties: Map<number, number[]> | undefined;
  #status: Uint8Array;
  /** It is absent when the states are their own numbers. */
  readonly #numbering: Numbering<State> | undefined;

  constructor({ size, key, allPaths }: SearchOptions<State>) {
    if (size !== undefined && key)
      throw new TypeError('with a `size`, states are their own keys. Leave out `key`');
    this.costs = new Float64Array(size ?? 64);
    this.parents = new Int32Array(size ?? 64);
    this.ties = allPaths ? new Map() : undefined;
    this.#status = new Uint8Array(size ?? 64);
    this.#numbering = size === undefined ? new Numbering(key) : undefined;
  }

  /** Records a way to a state. It returns the state's number if that is the best way so far, or else `NONE`. */
  offer(state: State, cost: number, parent: number): number {
    const id = this.#numbering === undefined ? (state as number) : this.#number(state);
    const status = typeof id === 'number' ? this.#status[id] : undefined;
    if (status === undefined) this.#refuse(state);
    if (status !== UNSEEN) {
      const known = this.costs[id]!;
      if (cost >= known) {
        if (this.ties !== undefined && cost === known) this.#tie(this.ties, id, parent);
        return NONE;
      }
      this.ties?.delete(id);
      // Two states with one key may differ, and the path must go on from the one that it came to.
      if (this.#numbering !== undefined) this.#numbering.values[id] = state;
    }
    this.#status[id] = OPEN;
    this.costs[id] = cost;
    this.parents[id] = parent;
    return id;
  }

  /** Marks a state's cost as its best, and tells whether that is news. */
  settle(id: number): boolean {
    if (this.#status[id] === SETTLED) return false;
    this.#status[id] = SETTLED;
    return true;
  }

  stateOf(id: number): State {
    return this.#numbering === undefined ? (id as State) : this.#numbering.values[id]!;
  }

  /** The number of a settled state, or `NONE`. */
  find(state: State): number {
    const id = this.#numbering === undefined ? (state as number) : this.#numbering.find(state);
    if (typeof id !== 'number') this.#refuse(state);
    return this.#status[id] === SETTLED ? id : NONE;
  }

  /** Every settled state. */
  settled(): State[] {
    const states: State[] = [];
    for (let id = 0; id < this.#status.length; id++)
      if (this.#status[id] === SETTLED) states.push(this.stateOf(id));
    return states;
  }

  #number(state: State): number {
    if (state === undefined || Number.isNaN(state)) {
      throw new TypeError(`a state is ${String(state)}. Check how the starts and the moves are computed`);
    }
    const id = this.#numbering!.add(state);
    if (id === this.#status.length) {
      this.costs = doubled(this.costs);
      this.parents = doubled(this.parents);
      this.#status = doubled(this.#status);
    }
    return id;
  }

  #tie(ties: Map<number, number[]>, id: number, parent: number): void {
    const others = ties.get(id);
    // A parent offers all of its moves together, so one that repeats itself is the latest.
    if (parent === id || parent === (others?.at(-1) ?? this.parents[id])) return;
    if (others) others.push(parent);
    else ties.set(id, [parent]);
  }

  #refuse(state: State): never {
    throw new RangeError(
      `the state ${typeof state === 'number' ? state : `is ${describe(state)}, which`} is not an integer from 0 and below the size, ${this.#status.length}`,
    );
  }
}
