import { DefaultMap, Heap } from '@adventkit/lib/collections';
import { code, UNREACHED, type FlatGrid } from '@adventkit/lib/grid';

/** `needs` has a bit for each door on the way, and for each key, which would otherwise be the walk's end. */
export interface Route {
  readonly key: number;
  readonly needs: number;
  readonly steps: number;
}

interface Link {
  readonly to: number;
  readonly steps: number;
}

type Walk = Link & { needs: number };

export const KEYS = 'abcdefghijklmnopqrstuvwxyz';
const WALL = code('#');
const [FIRST_KEY, FIRST_DOOR] = [code('a'), code('A')];

/** The routes from each key, by its letter's number, and then from each entrance. */
export function routesIn(vault: FlatGrid, entrances: number[]): Route[][] {
  const links = new DefaultMap((from: number) => linksFrom(vault, from));
  const starts = [...Array.from(KEYS, (key) => vault.cells.indexOf(code(key))), ...entrances];
  return starts.map((start) => (start < 0 ? [] : routesFrom(vault, start, links)));
}

/** The keys and doors that can be reached without passing another. */
function linksFrom({ cells, steps }: FlatGrid, from: number): Link[] {
  const links: Link[] = [];
  const distances = new Int32Array(cells.length).fill(UNREACHED);
  distances[from] = 0;
  const queue = [from];
  for (const at of queue) {
    for (let way = 0; way < 4; way++) {
      const to = at + steps[way]!;
      if (cells[to] === WALL || distances[to] !== UNREACHED) continue;
      distances[to] = distances[at]! + 1;
      if (cells[to]! >= FIRST_DOOR) links.push({ to, steps: distances[to] });
      else queue.push(to);
    }
  }
  return links;
}

/** Walks come out shortest first, so one is worth keeping only if each before it needs a key that it does not. */
function routesFrom({ cells }: FlatGrid, start: number, links: DefaultMap<number, Link[]>): Route[] {
  const routes: Route[] = [];
  const kept = new DefaultMap<number, number[]>(() => []);
  const isBeaten = (to: number, needs: number): boolean =>
    kept.get(to).some((other) => (other & ~needs) === 0);
  const walks = new Heap<Walk>();
  for (let walk: Walk | undefined = { to: start, needs: 0, steps: 0 }; walk; walk = walks.pop()) {
    const { to: at, needs, steps } = walk;
    if (isBeaten(at, needs)) continue;
    kept.get(at).push(needs);
    const mark = cells[at]!;
    const key = mark - (mark >= FIRST_KEY ? FIRST_KEY : FIRST_DOOR);
    if (at !== start && mark >= FIRST_KEY) routes.push({ key, needs, steps });
    const onward = at === start ? 0 : needs | (1 << key);
    for (const link of links.get(at)) {
      if (isBeaten(link.to, onward)) continue;
      walks.push({ to: link.to, needs: onward, steps: steps + link.steps }, steps + link.steps);
    }
  }
  return routes;
}
