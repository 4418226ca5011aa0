import { calendarFault, Fault, parseJson, unlockTime } from '@adventkit/core/host';
import * as v from 'valibot';

/** One member's day. A part with no star has no time. */
export interface MemberDay {
  /** From the unlock. */
  part1Seconds?: number;
  part2Seconds?: number;
  points: number;
}

export interface Member {
  readonly id: number;
  /** Anybody's text, or `null` for one who is anonymous. */
  readonly name: string | null;
  /** Equal scores share a rank. */
  readonly rank: number;
  readonly score: number;
  readonly stars: number;
  readonly days: Record<string, MemberDay>;
}

export interface Board {
  readonly year: number;
  readonly ownerId?: number;
  /** In rank order. */
  readonly members: Member[];
}

/** The site was down at these unlocks. */
const NO_POINTS = ['2018/6', '2020/1'];

/** Old replies have numbers as strings, and one reply can have both. */
const whole = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.digits())]),
  v.transform(Number),
  v.safeInteger(),
);
/** The stars of a day that gave no points have `null` for an index. */
const star = v.object({ get_star_ts: whole, star_index: v.nullish(whole, 0) });
const member = v.object({
  id: whole,
  name: v.nullish(v.string(), null),
  local_score: whole,
  stars: whole,
  last_star_ts: v.nullish(whole, 0),
  completion_day_level: v.record(
    v.pipe(v.string(), v.regex(/^([1-9]|1\d|2[0-5])$/)),
    v.object({ 1: v.nullish(star), 2: v.nullish(star) }),
  ),
});
const reply = v.object({ event: whole, owner_id: v.nullish(whole), members: v.record(v.string(), member) });

/** Reads a private leaderboard's JSON, and works out each day's points, which the site gives only as a sum. */
export function readBoard(text: string, name: string): Board {
  const result = v.safeParse(reply, parseJson(text, name));
  if (!result.success || calendarFault(result.output.event)) {
    const field = (result.issues && v.getDotPath(result.issues[0])) ?? 'event';
    throw new Fault(
      `${name} is not a private leaderboard: "${field}" is missing or wrong. Save what the board's [API] link gives`,
    );
  }
  const { event: year, owner_id: ownerId } = result.output;
  const entries = Object.values(result.output.members).sort(
    (a, b) =>
      b.local_score - a.local_score || b.stars - a.stars || a.last_star_ts - b.last_star_ts || a.id - b.id,
  );
  const members = entries.map(({ id, name, local_score: score, stars }): Member => {
    return {
      id,
      name,
      rank: entries.findIndex((other) => other.local_score === score) + 1,
      score,
      stars,
      days: {},
    };
  });

  for (let day = 1; day <= 25; day++) {
    for (const part of [1, 2] as const) {
      const finishers = entries
        .flatMap(({ id, completion_day_level: days }, index) =>
          days[day]?.[part] ? { index, id, ...days[day]![part]! } : [],
        )
        .sort((a, b) => a.get_star_ts - b.get_star_ts || a.star_index - b.star_index || a.id - b.id);
      finishers.forEach(({ index, get_star_ts }, place) => {
        const { days } = members[index]!;
        const { points = 0, ...times } = days[day] ?? {};
        const won = NO_POINTS.includes(`${year}/${day}`) ? 0 : members.length - place;
        days[day] = {
          ...times,
          [`part${part}Seconds`]: get_star_ts - unlockTime({ year, day }) / 1000,
          points: points + won,
        };
      });
    }
  }
  return { year, ownerId: ownerId ?? undefined, members };
}
