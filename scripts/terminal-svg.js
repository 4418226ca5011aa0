// Draws screens of a terminal as one SVG, which shows them in turn.
const CELL = { width: 8.4, height: 18 };
const MARGIN = 14;
// eslint-disable-next-line no-control-regex
const STYLE_CODE = /\x1b\[([\d;]*)m/;
const COLOURS = { 31: '#f47067', 32: '#57ab5a', 33: '#c69026', 34: '#539bf5', 35: '#b083f0', 36: '#39c5cf' };

/** @param frames Each has a `screen` with colour codes, the `seconds` that it is shown for, and a `caption`. */
export function animation(frames, columns, rows) {
  const [width, height] = [Math.round(columns * CELL.width) + 2 * MARGIN, rows * CELL.height + 2 * MARGIN];
  const total = frames.reduce((sum, { seconds }) => sum + seconds, 0);
  let start = 0;
  const groups = frames.map(({ screen, seconds, caption }, index) => {
    const times = [0, start / total, (start += seconds) / total].map((time) => +time.toFixed(4)).join(';');
    const note = `<text x="${width - MARGIN}" y="${MARGIN + CELL.height}" text-anchor="end" fill="${COLOURS[34]}">${escaped(caption)}</text>`;
    // A viewer that cannot animate shows the last screen.
    return `<g visibility="${index === frames.length - 1 ? 'visible' : 'hidden'}">
<animate attributeName="visibility" values="hidden;visible;hidden" keyTimes="${times}" calcMode="discrete" dur="${total}s" repeatCount="indefinite"/>
${textOf(screen)}${caption && note}</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="monospace" font-size="14" fill="#d1d7e0" xml:space="preserve">
<rect width="100%" height="100%" rx="6" fill="#1c2128"/>
${groups.join('\n')}
</svg>\n`;
}

function textOf(screen) {
  let style = {};
  const span = (piece, index) => {
    if (index % 2 === 0) {
      const attributes = Object.entries(style).map(([name, value]) => (value ? ` ${name}="${value}"` : ''));
      return piece && `<tspan${attributes.join('')}>${escaped(piece)}</tspan>`;
    }
    for (const code of piece.split(';').map(Number)) style = styled(style, code);
    return '';
  };
  return screen
    .trimEnd()
    .split('\n')
    .map((line) => line.split(STYLE_CODE).map(span).join(''))
    .map(
      (spans, row) =>
        spans && `<text x="${MARGIN}" y="${MARGIN + (row + 1) * CELL.height}">${spans}</text>\n`,
    )
    .join('');
}

function styled(style, code) {
  if (code === 0) return {};
  if (code === 1) return { ...style, 'font-weight': 'bold' };
  if (code === 2) return { ...style, 'fill-opacity': 0.6 };
  if (code === 22) return { fill: style.fill };
  return code >= 30 && code < 40 ? { ...style, fill: COLOURS[code] } : style;
}

function escaped(text) {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}
