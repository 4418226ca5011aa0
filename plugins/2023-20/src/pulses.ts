import type { Circuit, Module } from './circuit.js';

/** Conjunctions in a ring pass a pulse round for ever. A real press sends a few pulses along a wire at most. */
const MOST_PULSES_PER_WIRE = 1000;

/** A module as it runs. For a flip-flop, `state` is 1 if it is on. For a conjunction, it counts the high inputs. */
interface Running {
  readonly kind: Module['kind'];
  readonly place: Module['place'];
  readonly inputs: number;
  readonly outputs: number;
  state: number;
  /** What it sends when low, and when high. */
  readonly volleys: [Volley, Volley];
}

/** The pulses that a module sends at once. A level is 0 for low and 1 for high. */
interface Volley {
  readonly level: number;
  /** The wires whose pulses have an effect, each with the level that it last carried. */
  readonly heeded: { readonly to: Running; last: number }[];
}

/** The pulses of so many presses. Most are high ones to a flip-flop, which are counted but need no delivery. */
export function countPulses(circuit: Circuit, presses: number): { lows: number; highs: number } {
  const queue = [start(circuit)[circuit.button.to.index]!.volleys[0]];
  const mostPulses = MOST_PULSES_PER_WIRE * circuit.wires.length;
  let [total, highs] = [0, 0];
  for (let press = 0; press < presses; press++) {
    let pulses = 1 + circuit.button.to.outputs.length;
    for (let head = 0, length = 1; head < length; head++) {
      const { level, heeded } = queue[head]!;
      for (let at = 0; at < heeded.length; at++) {
        const wire = heeded[at]!;
        const { to } = wire;
        const { kind, inputs, outputs } = to;
        let sent = level;
        if (kind === '%') sent = to.state ^= 1;
        else if (kind === '&') {
          to.state += level - wire.last;
          wire.last = level;
          sent = to.state === inputs ? 0 : 1;
        }
        queue[length++] = to.volleys[sent]!;
        highs += sent * outputs;
        if ((pulses += outputs) > mostPulses) to.place.fail('the pulses through this module do not settle');
      }
    }
    total += pulses;
  }
  return { lows: total - highs, highs };
}

function start({ modules, wires }: Circuit): Running[] {
  const silent = (level: number): Volley => ({ level, heeded: [] });
  const all = Array.from(modules.values(), ({ kind, place, inputs, outputs }): Running => ({
    kind,
    place,
    inputs: inputs.length,
    outputs: outputs.length,
    state: 0,
    volleys: [silent(0), silent(1)],
  }));
  for (const { index, outputs } of modules.values()) {
    const { volleys } = all[index]!;
    for (const output of outputs) {
      const { to } = wires[output]!;
      const wire = { to: all[to.index]!, last: 0 };
      if (to.outputs.length === 0) continue;
      volleys[0].heeded.push(wire);
      if (to.kind !== '%') volleys[1].heeded.push(wire);
    }
  }
  return all;
}
