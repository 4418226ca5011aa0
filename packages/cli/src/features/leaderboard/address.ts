import { calendarFault } from '@adventkit/core/host';
import type { BoardAddress } from '@adventkit/site';
import { UsageError } from '../../base/usage-error.js';

export interface BoardRequest extends Partial<BoardAddress> {
  readonly year?: number;
}

/** Reads an id, a join code or a link. Only the link's path and key are used, never its host, and no error repeats it. */
export function readBoardAddress(text: string): BoardRequest {
  const [, bareId] = /^(\d+)(?:-\w+)?$/.exec(text.trim()) ?? [];
  if (bareId) return { id: Number(bareId) };
  const [, year, id] = /(?:^|\/)(\d{4})\/leaderboard\/private\/view\/(\d+)/.exec(text) ?? [];
  if (!id || calendarFault(Number(year)))
    throw new UsageError(
      'name a board by its id, or by its address in quotes, which has /leaderboard/private/view/ID in it',
    );
  const viewKey = new URLSearchParams(text.trim().split('#')[0]!.split('?')[1]).get('view_key') || undefined;
  return { id: Number(id), year: Number(year), viewKey };
}
