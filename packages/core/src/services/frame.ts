/** Text, anything that prints as text, such as a grid, or the places to light. */
export type Frame =
  | string
  | Iterable<{ readonly x: number; readonly y: number }>
  | {
      /** The frame as text. */
      toString(): string;
    };

const COLOURS = ['red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'grey'] as const;

/** A colour that both a terminal and a GIF can show. */
export type Colour = (typeof COLOURS)[number];

/** What `styled` adds to a frame. */
export interface FrameStyle {
  /** One line below the picture. */
  readonly caption?: string | number | bigint;
  /** The colour of each mark. A key may list several marks, as in `{ '^>v<': 'red' }`. Lit places are `#`. */
  readonly colours?: Readonly<Record<string, Colour>>;
}

/** A frame as it is shown. @internal */
export interface Picture {
  readonly rows: readonly string[];
  readonly caption: string;
  readonly colours: ReadonlyMap<string, Colour>;
}

/** A frame is cropped to this many rows and columns. */
const LARGEST = 300;

/**
 * A frame travels as text. A styled one starts with this noncharacter, and has two lines before its picture: each mark
 * with its colour's number, and the caption.
 */
const STYLED = '\ufdef';

/**
 * A frame with a caption or colours. Nothing is drawn unless the frame is kept.
 *
 * @example screen.show(styled(cave, { caption: `grain ${n}`, colours: { o: 'yellow', '#': 'grey' } }));
 */
export function styled(frame: Frame | (() => Frame), style: FrameStyle): Frame {
  return {
    toString(): string {
      const marks = Object.entries(style.colours ?? {}).flatMap(([key, colour]) => {
        if (!COLOURS.includes(colour)) {
          throw new RangeError(
            `${JSON.stringify(colour)} is no colour of a frame. Use one of ${COLOURS.join(', ')}`,
          );
        }
        return key.split('').map((mark) => `${mark}${COLOURS.indexOf(colour)}`);
      });
      const heading = [STYLED + marks.join(''), String(style.caption ?? '')].map((line) =>
        line.replaceAll('\n', ' '),
      );
      return [...heading, textOfFrame(typeof frame === 'function' ? (frame as () => Frame)() : frame)].join(
        '\n',
      );
    },
  };
}

/** Takes a frame's text apart again. @internal */
export function pictureOf(text: string): Picture {
  const rows = text.split('\n');
  const [marks = '', caption = ''] = text.startsWith(STYLED) ? rows.splice(0, 2) : [];
  const colours = new Map<string, Colour>();
  for (const [, mark, colour] of marks.slice(1).matchAll(/(.)([0-6])/gs))
    colours.set(mark!, COLOURS[Number(colour)]!);
  return { rows, caption, colours };
}

/** @internal */
export function textOfFrame(frame: Frame): string {
  const isPoints =
    typeof frame === 'object' &&
    Symbol.iterator in frame &&
    (Array.isArray(frame) || frame.toString === Object.prototype.toString);
  if (isPoints) return drawPoints([...(frame as Iterable<{ x: number; y: number }>)]);
  // eslint-disable-next-line @typescript-eslint/no-base-to-string -- It has a toString of its own.
  return String(frame)
    .split('\n', LARGEST)
    .map((row) => row.slice(0, LARGEST))
    .join('\n');
}

/** The origin stays in the corner where it can, so that the picture does not jump between frames. */
function drawPoints(points: readonly { x: number; y: number }[]): string {
  const start = (axis: 'x' | 'y'): number => {
    const least = points.reduce((min, point) => Math.min(min, point[axis]), Infinity);
    return least >= 0 && points.every((point) => point[axis] < LARGEST) ? 0 : least;
  };
  const [left, top] = [start('x'), start('y')];
  const rows: string[][] = [];
  for (const { x, y } of points)
    if (x - left < LARGEST && y - top < LARGEST) (rows[y - top] ??= [])[x - left] = '#';
  return Array.from(rows, (row = []) => Array.from(row, (cell = ' ') => cell).join('')).join('\n');
}
