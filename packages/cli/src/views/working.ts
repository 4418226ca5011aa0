import { PAGE, widthOfMap, type MapStep, type Step, type Table } from '@adventkit/core/host';
import { abreast } from '../base/text/abreast.js';
import { plural } from '../base/text/quantities.js';
import { bold, cyan, dim, green, oneLine, red, unstyled, yellow } from '../base/text/style.js';
import { table } from '../base/text/table.js';

const LAYER_COLOURS = [yellow, red, cyan, green];

/** A working as a person reads it. Small maps stand side by side, and a blank line parts unlike steps. */
export function workingText(steps: readonly Step[]): string {
  const groups: Step[][] = [];
  for (const step of steps) {
    const group = groups.at(-1);
    if (group && joins(group, step)) group.push(step);
    else groups.push([step]);
  }
  return groups
    .map((group) =>
      group[0]!.kind === 'map' ? abreast(group.map(stepText), PAGE.gutter) : group.map(stepText).join('\n'),
    )
    .join('\n\n');
}

/** A working as JSON has it: a plain string for each step. */
export function stepStrings(steps: readonly Step[]): string[] {
  return steps.map((step) => unstyled(stepText(step)));
}

function joins(group: readonly Step[], step: Step): boolean {
  if (group[0]!.kind !== step.kind) return false;
  if (step.kind !== 'map') return step.kind === 'note';
  const maps = [...group, step] as MapStep[];
  return maps.reduce((columns, map) => columns + widthOfMap(map) + PAGE.gutter, -PAGE.gutter) <= PAGE.width;
}

function stepText(step: Step): string {
  switch (step.kind) {
    case 'note':
      return step.text;
    case 'table':
      return tableText(step);
    case 'map':
      return mapText(step);
    case 'gap':
      return dim(`… ${plural(step.count, 'step')} left out`);
  }
}

function tableText({ columns, rows, gap }: Table): string {
  const numeric = [...columns.keys()].filter((column) =>
    rows.every((row) => /^(-?[\d.]+)?$/.test(row[column]!)),
  );
  const lines = table(
    [columns.map((name) => dim(oneLine(name))), ...rows.map((row) => row.map(oneLine))],
    numeric,
  ).split('\n');
  if (gap) lines.splice(1 + gap.before, 0, dim(`… ${plural(gap.count, 'row')} left out`));
  return lines.join('\n');
}

function mapText({ title, rows, marks }: MapStep): string {
  const cells = rows.map((row) => row.map((cell) => (cell === '.' ? dim(cell) : cell)));
  for (const { x, y, layer } of marks)
    cells[y]![x] = bold(LAYER_COLOURS[layer % LAYER_COLOURS.length]!(rows[y]![x]!));
  return [bold(oneLine(title)), ...cells.map((row) => row.join('').trimEnd())].join('\n');
}
