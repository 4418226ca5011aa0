import { mapStep } from './map-step.js';
import { Show, type Cell, type Marks, type Picture, type Row } from './show.js';
import { PAGE, widthOfMap, type Step, type Table } from './step.js';

/** What is kept of a long table, in rows, and of a long run of steps, in lines on the screen. */
const ROWS = { first: 18, last: 8 };
const LINES = { first: 45, last: 30 };
const LONGEST = { cell: 100, note: 400 };

/** Keeps a working's steps as plain data. However many it is given, it holds only the first and the last. */
export class Recorder extends Show {
  override readonly isOn = true;
  private readonly first: Step[] = [];
  private readonly last: Step[] = [];
  private leftOut = 0;
  /** The table to which rows are still being added. */
  private open?: Table;

  override note(text: string): void {
    this.add({ kind: 'note', text: shortened(String(text), LONGEST.note) });
  }

  override row(row: Row): void {
    const columns = Object.keys(row);
    if (this.open?.columns.join('\n') !== columns.join('\n')) {
      this.closeTable();
      this.open = { kind: 'table', columns, rows: [] };
    }
    const table = this.open;
    table.rows.push(Object.values(row).map((cell) => shortened(textOf(cell), LONGEST.cell)));
    if (table.rows.length <= ROWS.first + ROWS.last) return;
    table.rows.splice(ROWS.first, 1);
    (table.gap ??= { before: ROWS.first, count: 0 }).count++;
  }

  override table(rows: Iterable<Row>): void {
    this.closeTable();
    for (const row of rows) this.row(row);
    this.closeTable();
  }

  override map(title: string, picture: Picture, marks?: Marks): void {
    this.add(mapStep(title, picture, marks));
  }

  steps(): Step[] {
    this.closeTable();
    const gap: Step[] = this.leftOut > 0 ? [{ kind: 'gap', count: this.leftOut }] : [];
    return [...this.first, ...gap, ...this.last];
  }

  private closeTable(): void {
    const table = this.open;
    this.open = undefined;
    if (table) this.add(table);
  }

  private add(step: Step): void {
    this.closeTable();
    const { first, last } = this;
    const fitsFirst = last.length === 0 && (first.length === 0 || linesOf([...first, step]) <= LINES.first);
    (fitsFirst ? first : last).push(step);
    // The last steps may use the lines that the first have left.
    while (last.length > 1 && linesOf(last) > LINES.last + Math.max(LINES.first - linesOf(first), 0)) {
      last.shift();
      this.leftOut++;
    }
  }
}

/** About how many lines some steps take. Maps that stand side by side share theirs. */
function linesOf(steps: readonly Step[]): number {
  let lines = 0;
  steps.forEach((step, index) => {
    if (step.kind === 'table') lines += step.rows.length + 2;
    else if (step.kind === 'note')
      lines += step.text.split('\n').length + Number(isBeforeBlock(steps, index));
    else if (step.kind === 'map') {
      const abreast = Math.floor((PAGE.width + PAGE.gutter) / (widthOfMap(step) + PAGE.gutter));
      lines += (step.rows.length + 2) / (steps[index - 1]?.kind === 'map' ? Math.max(abreast, 1) : 1);
    }
  });
  return lines;
}

function isBeforeBlock(steps: readonly Step[], index: number): boolean {
  return (steps[index + 1]?.kind ?? 'note') !== 'note';
}

function textOf(cell: Cell): string {
  if (cell === undefined || cell === null) return '';
  if (typeof cell === 'boolean') return cell ? 'yes' : 'no';
  if (typeof cell !== 'object') return String(cell);
  if (Symbol.iterator in cell) return Array.from(cell, nestedText).join(', ');
  return `(${[cell.x, cell.y, (cell as { z?: number }).z].filter((axis) => axis !== undefined).join(',')})`;
}

function nestedText(cell: Cell): string {
  return Array.isArray(cell) ? `[${textOf(cell)}]` : textOf(cell);
}

function shortened(text: string, longest: number): string {
  return text.length <= longest ? text : `${text.slice(0, longest - 21)}…${text.slice(-20)}`;
}
