import { labelOf, type Puzzle } from '@adventkit/core/host';

/** How many cases each check tries. They are counted, not timed, so a busy machine tests as much as an idle one. */
export interface Counts {
  /** Inputs that are saved in other ways. */
  saved: number;
  /** Of each kind: cut short, mistyped, and another day's. */
  damaged: number;
  generated: number;
  /** Small generated inputs on which the working must agree. */
  worked: number;
}

const SHORT: Counts = { saved: 4, damaged: 60, generated: 14, worked: 7 };
const LONG: Counts = { saved: 12, damaged: 200, generated: 35, worked: 35 };

/**
 * The days on which one case can take long, by how many times fewer cases they get. Some do much work on any input, and
 * some run a damaged program up to their limit of steps. A day that is not named here gets all the cases.
 */
const SLOW: Record<number, string> = {
  5: `2015/15 2017/14 2017/22 2017/23 2018/4 2018/12 2019/19 2020/17 2020/24
      2021/23 2022/19 2023/21 2024/6 2024/14 2024/18 2024/22 2025/12`,
  15: '2015/4 2017/15 2017/18 2018/14 2018/24 2019/9 2019/13 2019/15 2019/21 2019/23',
  60: '2016/5 2016/12 2016/14 2016/23 2016/25 2018/19 2018/21 2019/11 2020/15 2020/23',
};

/** The days whose working takes a second or so on any input. They get a fifth of the cases. */
const SLOW_WORKINGS = '2015/18 2016/18 2016/21 2017/17 2017/21 2018/15';

/** The days on which the peer takes a twentieth of a second or more. It is asked about few inputs, and given long. */
const SLOW_FOR_PEER = `2015/4 2015/6 2015/10 2015/15 2015/20 2015/22 2015/25 2016/5 2016/11 2016/14 2016/16 2016/21 2017/15
  2017/17 2017/20 2017/22 2017/24 2018/9 2018/14 2018/19 2018/22 2019/16 2019/18 2019/20 2020/15 2020/23 2020/24 2023/14
  2023/17 2023/22 2023/23`;
const SLOW_PEER_INPUTS = 7;

const isIn = (days: string, { year, day }: Puzzle) => days.split(/\s+/).includes(labelOf({ year, day }));

export function isSlowForPeer(puzzle: Puzzle): boolean {
  return isIn(SLOW_FOR_PEER, puzzle);
}

export function countsFor(puzzle: Puzzle, isLong: boolean): Counts {
  const [divisor = 1] = Object.entries(SLOW).find(([, days]) => isIn(days, puzzle)) ?? [];
  const share = (count: number) => Math.ceil(count / Number(divisor));
  const { saved, damaged, generated, worked } = isLong ? LONG : SHORT;
  const most = isLong && isSlowForPeer(puzzle) ? SLOW_PEER_INPUTS : Infinity;
  return {
    saved: share(saved),
    damaged: share(damaged),
    generated: Math.min(share(generated), most),
    worked: share(isIn(SLOW_WORKINGS, puzzle) ? worked / 5 : worked),
  };
}

export function* first<Item>(count: number, items: Iterable<Item>): Generator<Item> {
  for (const item of items) {
    if (count-- === 0) return;
    yield item;
  }
}
