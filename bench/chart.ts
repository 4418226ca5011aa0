export interface DayTimes {
  /** Such as `2023-04`. */
  readonly day: string;
  readonly ms: number;
  readonly peerMs: number;
}

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [1100, 420, 60, 40, 390];
const DECADES = ['1 µs', '10 µs', '100 µs', '1 ms', '10 ms', '100 ms', '1 s', '10 s'];
const COLOURS = { faster: '#16a34a', slower: '#dc2626', peer: '#94a3b8', text: '#475569' };

/** Each day as a dot on a logarithmic scale, with a line to the peer's time. */
export function chartOf(times: readonly DayTimes[]): string {
  const xOf = (index: number): string =>
    (LEFT + ((index + 0.5) * (WIDTH - LEFT - 10)) / times.length).toFixed(1);
  const yOf = (ms: number): string =>
    (BOTTOM - ((BOTTOM - TOP) * Math.max(Math.log10(ms * 1000), 0)) / (DECADES.length - 1)).toFixed(1);
  const text = (x: number | string, y: number | string, label: string, colour = COLOURS.text): string =>
    `<text x="${x}" y="${y}" fill="${colour}">${label}</text>`;
  const line = (
    x1: number | string,
    y1: number | string,
    x2: number | string,
    y2: number | string,
    colour: string,
  ): string => `<path d="M${x1} ${y1}L${x2} ${y2}" stroke="${colour}"/>`;

  const axis = DECADES.map((label, decade) => {
    const y = yOf(10 ** decade / 1000);
    return line(LEFT, y, WIDTH - 10, y, '#e2e8f0') + text(8, Number(y) + 4, label);
  });
  const years = times.flatMap(({ day }, index) =>
    day.slice(0, 4) === times[index - 1]?.day.slice(0, 4)
      ? []
      : line(xOf(index - 0.5), TOP, xOf(index - 0.5), BOTTOM, '#e2e8f0') +
        text(xOf(index), BOTTOM + 18, day.slice(0, 4)),
  );
  const marks = times.map(({ day, ms, peerMs }, index) => {
    const [x, colour] = [xOf(index), ms <= peerMs ? COLOURS.faster : COLOURS.slower];
    const dot = (time: number, fill: string): string =>
      `<circle cx="${x}" cy="${yOf(time)}" r="2" fill="${fill}"/>`;
    const title = `<title>${day}: ${ms.toPrecision(3)} ms, the peer ${peerMs.toPrecision(3)} ms</title>`;
    return `<g>${title}${line(x, yOf(ms), x, yOf(peerMs), `${colour}66`)}${dot(peerMs, COLOURS.peer)}${dot(ms, colour)}</g>`;
  });
  const legend = [
    text(LEFT, 22, '● adventkit, faster', COLOURS.faster),
    text(LEFT + 150, 22, '● adventkit, slower', COLOURS.slower),
    text(LEFT + 300, 22, '● advent-of-code-wasm', COLOURS.peer),
  ];
  const opening = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="13">`;
  return [
    opening,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    ...axis,
    ...years,
    ...marks,
    ...legend,
    '</svg>\n',
  ].join('\n');
}
