/** A cost is named by its robot and then by what is paid. */
export interface Blueprint {
  readonly id: number;
  readonly oreOre: number;
  readonly clayOre: number;
  readonly obsidianOre: number;
  readonly obsidianClay: number;
  readonly geodeOre: number;
  readonly geodeObsidian: number;
}

/** `geodes` counts all that the geode robots built so far will ever open. */
interface State {
  readonly left: number;
  readonly ore: number;
  readonly clay: number;
  readonly obsidian: number;
  geodes: number;
  oreRobots: number;
  clayRobots: number;
  obsidianRobots: number;
}

export function mostGeodes(blueprint: Blueprint, minutes: number): number {
  const { oreOre, clayOre, obsidianOre, obsidianClay, geodeOre, geodeObsidian } = blueprint;
  const mostOre = Math.max(clayOre, obsidianOre, geodeOre);
  let best = 0;

  const visit = (state: State): void => {
    if (state.left <= 0) return;
    best = Math.max(best, state.geodes);
    if (upperBound(blueprint, state) <= best) return;
    if (state.obsidianRobots > 0) {
      const next = afterPaying(state, geodeOre, 0, geodeObsidian);
      next.geodes += next.left;
      visit(next);
    }
    if (state.clayRobots > 0 && state.obsidianRobots < geodeObsidian) {
      const next = afterPaying(state, obsidianOre, obsidianClay, 0);
      next.obsidianRobots++;
      visit(next);
    }
    if (state.oreRobots < mostOre) {
      const next = afterPaying(state, oreOre, 0, 0);
      next.oreRobots++;
      visit(next);
    }
    if (state.clayRobots < obsidianClay) {
      const next = afterPaying(state, clayOre, 0, 0);
      next.clayRobots++;
      visit(next);
    }
  };
  visit({
    left: minutes,
    ore: 0,
    clay: 0,
    obsidian: 0,
    geodes: 0,
    oreRobots: 1,
    clayRobots: 0,
    obsidianRobots: 0,
  });
  return best;
}

/** The state after saving up for a robot, and the minute that it takes to build. */
function afterPaying(state: State, ore: number, clay: number, obsidian: number): State {
  const { oreRobots, clayRobots, obsidianRobots } = state;
  const minutes =
    1 +
    Math.max(
      wait(ore - state.ore, oreRobots),
      wait(clay - state.clay, clayRobots),
      wait(obsidian - state.obsidian, obsidianRobots),
    );
  return {
    left: state.left - minutes,
    ore: state.ore + minutes * oreRobots - ore,
    clay: state.clay + minutes * clayRobots - clay,
    obsidian: state.obsidian + minutes * obsidianRobots - obsidian,
    geodes: state.geodes,
    oreRobots,
    clayRobots,
    obsidianRobots,
  };
}

function wait(lacking: number, robots: number): number {
  return lacking > 0 ? Math.ceil(lacking / robots) : 0;
}

/** The geodes in the kinder world, where obsidian and geode robots also cost no ore. */
function upperBound({ oreOre, clayOre, obsidianClay, geodeObsidian }: Blueprint, state: State): number {
  let { ore, clay, obsidian, geodes, oreRobots, clayRobots, obsidianRobots } = state;
  let oreForClay = ore;
  // Dearest first, so that each robot starts work only in the minute after it is paid for.
  for (let left = state.left - 1; left > 0; left--) {
    if (obsidian >= geodeObsidian) {
      obsidian -= geodeObsidian;
      geodes += left;
    }
    obsidian += obsidianRobots;
    if (clay >= obsidianClay) {
      clay -= obsidianClay;
      obsidianRobots++;
    }
    clay += clayRobots;
    if (oreForClay >= clayOre) {
      oreForClay -= clayOre;
      clayRobots++;
    }
    oreForClay += oreRobots;
    const mined = oreRobots;
    if (ore >= oreOre) {
      ore -= oreOre;
      oreRobots++;
    }
    ore += mined;
  }
  return geodes;
}
