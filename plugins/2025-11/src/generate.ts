import { scaled, type Random } from '@adventkit/core';
import { DefaultMap, times } from '@adventkit/lib/collections';

const SPECIAL = ['svr', 'fft', 'dac', 'you', 'out'];

/**
 * Layers of devices that all lead to `out`, with `svr` first, then `fft`, and then `dac`. As in real inputs, `you`
 * is near enough to the end for its paths to be walked one by one. Some paths miss `fft` or `dac`, and
 * some outputs skip a layer or two, so that paths differ in length. Part 2 is exact in a double, as a real one is.
 */
export function generate(random: Random, scale: number): string {
  const depth = Math.min(38, scaled(38, Math.sqrt(scale), 5));
  const width = scaled(560 / depth, scale, 2);
  const names = random.names(depth * width, 3, undefined, SPECIAL);
  const layers = [
    ['svr'],
    ...times(depth, (layer) => names.splice(0, layer === 0 ? Math.min(width, 3) : width)),
    ['out'],
  ];
  layers[Math.round(depth / 4)]![0] = 'fft';
  layers[Math.round(depth * 0.75)]![0] = 'dac';
  layers[depth - Math.min(7, depth >> 1)]![1] = 'you';

  // The paths from `svr` that have not gone past `fft` or `dac` within its layer. Part 2 counts no more than these.
  const paths = new DefaultMap<string, number>(() => 0).set('svr', 1);
  const lines = layers.slice(0, -1).flatMap((layer, level) => {
    const next = layers[level + 1]!;
    const maySkip = (name: string): string => {
      const further = layers[level + random.int(2, 3)];
      return further && random.chance(0.15) ? random.pick(further) : name;
    };
    const outputs = layer.map(
      () => new Set(random.sample(next, random.int(1, Math.min(3, next.length))).map(maySkip)),
    );
    // Every device is fed, and the first of each layer feeds the first of the next.
    next.forEach((name, at) => outputs[at % layer.length]!.add(name));
    const required = layer.find((name) => name === 'fft' || name === 'dac');
    layer.forEach((name, at) => {
      if (name === (required ?? name))
        for (const output of outputs[at]!) paths.set(output, paths.get(output) + paths.get(name));
    });
    return layer.map((name, at) => `${name}: ${random.shuffle(outputs[at]!).join(' ')}`);
  });
  return paths.get('out') < 2 ** 53 ? random.shuffle(lines).join('\n') : generate(random, scale);
}

/** Every device but `out` still has a line of its own. */
export function allowsCut(text: string): boolean {
  const listed = new Set([...(text.match(/^\w+/gm) ?? []), 'out']);
  return (text.match(/\w+/g) ?? []).every((device) => listed.has(device));
}
