import { working, type Integer, type Show } from '@adventkit/core';
import { DefaultMap, exactProduct, range, sortBy } from '@adventkit/lib';
import Day, { readInstructions } from './index.js';

type Instructions = ReturnType<typeof readInstructions>;

const lowFirst = (chips: number[]): number[] => sortBy(chips);

/** The chips that each holder is given, by a name such as `bot 2`, once every bot with two has passed them on. */
export function handOn(
  { rules, deliveries }: Instructions,
  show: Show,
  order = lowFirst,
): DefaultMap<string, number[]> {
  const held = new DefaultMap<string, number[]>(() => []);
  const give = (chip: number, to: string): void => {
    if (held.get(to).push(chip) < 2 || !to.startsWith('bot')) return;
    const bot = Number(to.split(' ')[1]);
    const [low, high] = order(held.get(to));
    const [lowTo, highTo] = rules.get(bot)!.map((holder) => holder.join(' '));
    show.row({ bot, low, 'low goes to': lowTo, high, 'high goes to': highTo });
    give(low!, lowTo!);
    give(high!, highTo!);
  };
  for (const [chip, to] of deliveries) give(chip, to.join(' '));
  return held;
}

export function outputs(held: DefaultMap<string, number[]>, show: Show): Integer {
  const rows = range(3).map((output) => ({ output, chip: held.get(`output ${output}`)[0]! }));
  show.table(rows);
  return exactProduct(rows, ({ chip }) => chip);
}

export default working(Day, {
  parse: (input) => readInstructions(input),
  part1(instructions, show, { low, high }) {
    const held = handOn(instructions, show);
    const bot = [...instructions.rules.keys()].find((one) =>
      [low, high].every((chip) => held.get(`bot ${one}`).includes(chip)),
    )!;
    show.note(`Bot ${bot} compares ${low} with ${high}.`);
    return bot;
  },
  part2: (instructions, show) => outputs(handOn(instructions, show), show),
});
