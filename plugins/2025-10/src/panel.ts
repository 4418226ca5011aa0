/** A set of buttons, and the lights that one press of each toggles. */
interface Chord {
  readonly lights: number;
  readonly buttons: number;
}

/** A machine's buttons, after Gaussian elimination over bits. */
export class Panel {
  readonly #wiring: number[];
  /** No chord toggles the lowest light of an earlier one. */
  readonly #basis: Chord[] = [];
  /** Independent sets of buttons that toggle nothing. */
  readonly #idle: number[] = [];

  constructor(wiring: number[]) {
    this.#wiring = wiring;
    wiring.forEach((lights, button) => {
      const chord = this.#reduce(lights, 1 << button);
      if (chord.lights === 0) this.#idle.push(chord.buttons);
      else this.#basis.push(chord);
    });
  }

  /** How many buttons do only what others can. */
  get spare(): number {
    return this.#idle.length;
  }

  /** The buttons that toggle a light. */
  wiredTo(light: number): number {
    return this.#wiring.reduce((buttons, lights, button) => buttons | (((lights >> light) & 1) << button), 0);
  }

  /** Every set of buttons that toggles just these lights. */
  waysToLight(lights: number): number[] {
    const rest = this.#reduce(lights, 0);
    if (rest.lights !== 0) return [];
    const ways = [rest.buttons];
    for (const idle of this.#idle) for (let at = ways.length - 1; at >= 0; at--) ways.push(ways[at]! ^ idle);
    return ways;
  }

  #reduce(lights: number, buttons: number): Chord {
    for (const chord of this.#basis) {
      if ((lights & chord.lights & -chord.lights) === 0) continue;
      lights ^= chord.lights;
      buttons ^= chord.buttons;
    }
    return { lights, buttons };
  }
}

export function maskOf(bits: number[]): number {
  return bits.reduce((mask, bit) => mask | (1 << bit), 0);
}
