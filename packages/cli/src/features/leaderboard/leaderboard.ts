import { readFileSync } from 'node:fs';
import { inject, injectable } from '@adventkit/core';
import { calendarFault, decodeText, Fault, newestPuzzle } from '@adventkit/core/host';
import { readBoard, type Board } from '@adventkit/site';
import { countdown } from '../../base/text/quantities.js';
import { dim } from '../../base/text/style.js';
import { UsageError } from '../../base/usage-error.js';
import { Clock } from '../../services/clock.js';
import { Accounts } from '../../services/site/accounts.js';
import { nameOfCookie } from '../../services/site/owner.js';
import { Terminal } from '../../services/terminal.js';
import type { BoardRequest } from './address.js';
import { BoardCopies } from './board-copies.js';
import { dayText, standingsText } from './board-view.js';

export interface LeaderboardRequest extends BoardRequest {
  readonly day?: number;
  readonly file?: string;
  readonly json?: boolean;
}

/** `aoc leaderboard`. */
@injectable()
export class Leaderboard {
  constructor(
    @inject(Accounts) private readonly accounts: Accounts,
    @inject(BoardCopies) private readonly copies: BoardCopies,
    @inject(Clock) private readonly clock: Clock,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  async run(request: LeaderboardRequest): Promise<boolean> {
    const { terminal } = this;
    const { day, file, json } = request;
    const { board, ageMs } =
      file === undefined ? await this.fetch(request) : { board: readBoardFile(file), ageMs: undefined };
    const impossible = calendarFault(board.year, day);
    if (impossible) throw new UsageError(impossible);
    if (request.year && request.year !== board.year)
      throw new Fault(`this is the board of ${board.year}, not of ${request.year}`);

    if (json)
      terminal.json({
        year: board.year,
        ageSeconds: ageMs === undefined ? undefined : Math.floor(ageMs / 1000),
        members: board.members,
      });
    else terminal.print(day ? dayText(board, day, terminal.columns) : standingsText(board, terminal.columns));
    if (ageMs !== undefined)
      terminal.note(
        dim(`This copy is ${countdown(ageMs)} old. The site is asked at most once in 15 minutes.`),
      );
    return true;
  }

  private async fetch({
    id: given,
    viewKey,
    year = newestPuzzle(this.clock.now()).year,
    day,
  }: LeaderboardRequest): Promise<{ board: Board; ageMs: number }> {
    const impossible = calendarFault(year, day);
    if (impossible) throw new UsageError(impossible);
    const { client, cookieName: key } = viewKey
      ? { client: await this.accounts.anonymous(), cookieName: nameOfCookie(viewKey) }
      : await this.accounts.session();
    client.requireOpen({ year, day: 1 });

    const id = given ?? (await this.onlyBoard(key, () => client.boardIds(year)));
    const name = `leaderboard ${id}`;
    const { reply, ageMs } = await this.copies.get(`${year}-${id}`, key, async () => {
      const text = await client.board(year, { id, viewKey });
      readBoard(text, `the site's reply for ${name}`);
      return text;
    });
    return { board: readBoard(reply, name), ageMs };
  }

  private async onlyBoard(key: string, request: () => Promise<number[]>): Promise<number> {
    const { reply } = await this.copies.get(`of-${key}`, key, async () => (await request()).join(', '));
    if (reply === '')
      throw new Fault('you are on no private leaderboard. Join one on the site, or give a read-only link');
    if (reply.includes(','))
      throw new Fault(
        `you are on several leaderboards: ${reply}. Name one, as in \`aoc leaderboard ${parseInt(reply, 10)}\``,
      );
    return Number(reply);
  }
}

function readBoardFile(path: string): Board {
  return readBoard(decodeText(readFileSync(path)), path);
}
