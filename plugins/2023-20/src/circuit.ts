import { here, list, oneOf, optional, word, type Input } from '@adventkit/core';

export interface Module {
  readonly index: number;
  /** Its line or, if it has none, the first that names it. */
  readonly place: Input;
  /** A module with no kind passes on what it gets. */
  readonly kind: '%' | '&' | undefined;
  readonly inputs: Module[];
  /** The indexes of its wires. */
  readonly outputs: number[];
}

export interface Wire {
  readonly index: number;
  readonly to: Module;
}

export interface Circuit {
  readonly modules: Map<string, Module>;
  readonly wires: Wire[];
  /** The wire to the broadcaster. */
  readonly button: Wire;
}

export function readCircuit(input: Input): Circuit {
  const lines = input.each`${here}${optional(oneOf('%', '&'))}${word} -> ${list(word, ',')}`;
  const modules = new Map<string, Module>();
  const add = (name: string, place: Input, kind?: Module['kind']): Module => {
    const module = { index: modules.size, place, kind, inputs: [], outputs: [] };
    modules.set(name, module);
    return module;
  };
  for (const [place, kind, name] of lines) {
    if (modules.has(name)) place.fail(`there is already a module "${name}"`);
    if (!kind !== (name === 'broadcaster'))
      place.fail('expected "%" or "&" before every name but "broadcaster"');
    add(name, place, kind);
  }

  const button = {
    index: 0,
    to: modules.get('broadcaster') ?? input.fail('there is no module "broadcaster"'),
  };
  const wires = [button];
  for (const [place, , name, targets] of lines) {
    const from = modules.get(name)!;
    for (const target of targets) {
      const to = modules.get(target) ?? add(target, place);
      if (to.inputs.at(-1) === from) place.fail(`this module names "${target}" twice`);
      to.inputs.push(from);
      from.outputs.push(wires.length);
      wires.push({ index: wires.length, to });
    }
  }
  return { modules, wires, button };
}
