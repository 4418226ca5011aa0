/** A state's fields in `Round.states`: a bit for each key that is held, where the robots stand, and the steps so far. */
export const HELD = 0;
export const PLACES = 1;
export const SPENT = 2;
export const FIELDS = 3;

/** The states that hold as many keys, each with its fewest steps. A `Map` is slow with keys of over 32 bits. */
export class Round {
  size = 0;
  states: Int32Array = new Int32Array(FIELDS * 64);
  /** A hash table, at most half full, of where each state ends in `states`. */
  #slots = new Int32Array(2 * 64);

  /** Adds a state, or lowers its steps. */
  offer(held: number, places: number, spent: number): void {
    const { states } = this;
    const slot = this.#slotOf(held, places);
    const known = this.#slots[slot]! - FIELDS;
    if (known >= 0) {
      states[known + SPENT] = Math.min(states[known + SPENT]!, spent);
      return;
    }
    const at = FIELDS * this.size++;
    states[at + HELD] = held;
    states[at + PLACES] = places;
    states[at + SPENT] = spent;
    this.#slots[slot] = at + FIELDS;
    if (at + FIELDS === states.length) this.#grow();
  }

  /** The slot that holds a state, or the free one where it belongs. */
  #slotOf(held: number, places: number): number {
    const { states } = this;
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = Math.imul(held ^ Math.imul(places, 0x85ebca6b), 0x9e3779b1) >>> Math.clz32(mask);
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const at = slots[slot]! - FIELDS;
      if (states[at + HELD] === held && states[at + PLACES] === places) break;
    }
    return slot;
  }

  #grow(): void {
    const old = this.states;
    this.states = new Int32Array(2 * old.length);
    this.states.set(old);
    this.#slots = new Int32Array(2 * this.#slots.length);
    for (let at = 0; at < old.length; at += FIELDS) {
      this.#slots[this.#slotOf(old[at + HELD]!, old[at + PLACES]!)] = at + FIELDS;
    }
  }
}
