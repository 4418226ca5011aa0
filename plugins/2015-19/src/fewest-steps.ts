import { DefaultMap, times } from '@adventkit/lib/collections';

export type Replacement = [from: string, to: string[]];

/** One element, or the first few of some replacement's result. */
interface Prefix {
  readonly id: number;
  readonly longer: { readonly next: Element; readonly prefix: Prefix }[];
  /** The elements that become exactly these in one step. */
  readonly sources: Element[];
  readonly spans: (Span[] | undefined)[] | undefined;
}

interface Element extends Prefix {
  /** By their start, the stretches of the molecule that this can become. */
  readonly spans: (Span[] | undefined)[];
}

interface Span {
  readonly end: number;
  readonly steps: number;
}

const NONE = 2 ** 30;

/**
 * A chart parser. It works from the last start to the first, and from each start's nearest end to its furthest, so the
 * spans that could lengthen a prefix are all known, and a prefix's fewest steps are final when its end is reached.
 */
export function fewestSteps(
  replacements: Replacement[],
  seed: string,
  molecule: string[],
): number | undefined {
  const { length } = molecule;
  const { elements, count } = prefixesOf(replacements, [seed, ...molecule], length);
  // By their end, the prefixes that reach from the current start, and the fewest steps of each.
  const reached = times(length + 1, (): Prefix[] => []);
  const fewest = new Int32Array((length + 1) * count).fill(NONE);
  let unsettled = 0;

  const reach = (prefix: Prefix, end: number, steps: number): void => {
    const at = end * count + prefix.id;
    if (steps >= fewest[at]!) return;
    if (fewest[at] === NONE) {
      reached[end]!.push(prefix);
      unsettled++;
    }
    fewest[at] = steps;
    for (const source of prefix.sources) reach(source, end, steps + 1);
  };
  const settle = (prefix: Prefix, start: number, end: number): void => {
    const steps = fewest[end * count + prefix.id]!;
    fewest[end * count + prefix.id] = NONE;
    unsettled--;
    if (prefix.spans) (prefix.spans[start] ??= []).push({ end, steps });
    for (const { next, prefix: longer } of prefix.longer) {
      const spans = next.spans[end];
      if (spans) for (const span of spans) reach(longer, span.end, steps + span.steps);
    }
  };

  for (let start = length - 1; start >= 0; start--) {
    reach(elements.get(molecule[start]!), start + 1, 0);
    for (let end = start + 1; unsettled > 0; end++) {
      const prefixes = reached[end]!;
      while (prefixes.length > 0) settle(prefixes.pop()!, start, end);
    }
  }
  return elements.get(seed).spans[0]?.find(({ end }) => end === length)?.steps;
}

/** Every element, each the root of a tree of the results that start with it, and the number of prefixes in all. */
function prefixesOf(
  replacements: Replacement[],
  others: string[],
  length: number,
): { elements: DefaultMap<string, Element>; count: number } {
  let count = 0;
  const elements = new DefaultMap<string, Element>(() => ({
    id: count++,
    longer: [],
    sources: [],
    spans: new Array<Span[]>(length + 1),
  }));
  for (const name of others) elements.get(name);
  for (const [from, [first, ...rest]] of replacements) {
    let prefix: Prefix = elements.get(first!);
    for (const next of rest.map((name) => elements.get(name))) {
      let step = prefix.longer.find((known) => known.next === next);
      if (!step)
        prefix.longer.push(
          (step = { next, prefix: { id: count++, longer: [], sources: [], spans: undefined } }),
        );
      prefix = step.prefix;
    }
    prefix.sources.push(elements.get(from));
  }
  return { elements, count };
}
