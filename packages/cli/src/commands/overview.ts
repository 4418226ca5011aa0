import { bold } from '../base/text/style.js';
import { table } from '../base/text/table.js';
import type { Command } from './command.js';

/** The commands that serve one purpose. */
export interface Group {
  readonly title: string;
  readonly commands: readonly Pick<Command, 'usage' | 'summary'>[];
}

/** What `aoc` says when it is given no command. */
export function overview(groups: readonly Group[]): string {
  const rows = groups
    .flatMap(({ commands }) => commands)
    .map(({ usage, summary }) => [`  ${usage.split(' ')[0]}`, summary]);
  const lines = table(rows).split('\n');
  const sections = groups.map(({ title, commands }) =>
    [bold(title), ...lines.splice(0, commands.length)].join('\n'),
  );
  return [
    'aoc runs, checks and submits Advent of Code solutions, in TypeScript or in any other language.',
    ...sections,
    'A day is written `2023 4`. `aoc COMMAND --help` lists the flags of a command.',
  ].join('\n\n');
}
