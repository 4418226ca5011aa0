/** The summaries of the lines across which no cell differs, and of those across which one does. */
export function mirrors(rows: string[]): [clean: number[], smudged: number[]] {
  const found: [number[], number[]] = [[], []];
  for (let line = 1; line < rows[0]!.length; line++) {
    const smudges = acrossColumns(rows, line);
    if (smudges < 2) found[smudges]!.push(line);
  }
  for (let line = 1; line < rows.length; line++) {
    const smudges = acrossRows(rows, line);
    if (smudges < 2) found[smudges]!.push(100 * line);
  }
  return found;
}

function acrossColumns(rows: string[], line: number): number {
  let smudges = 0;
  for (const row of rows) {
    for (let left = line - 1, right = line; left >= 0 && right < row.length; left--, right++) {
      if (row.charCodeAt(left) !== row.charCodeAt(right) && ++smudges === 2) return smudges;
    }
  }
  return smudges;
}

function acrossRows(rows: string[], line: number): number {
  let smudges = 0;
  for (let above = line - 1, below = line; above >= 0 && below < rows.length; above--, below++) {
    const [row, image] = [rows[above]!, rows[below]!];
    for (let x = 0; x < row.length; x++) {
      if (row.charCodeAt(x) !== image.charCodeAt(x) && ++smudges === 2) return smudges;
    }
  }
  return smudges;
}
