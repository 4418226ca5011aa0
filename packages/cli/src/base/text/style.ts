/**
 * Styles are marked with Unicode noncharacters, and become escape codes only in `forTerminal`, after every
 * control character has been made visible. So no text, whatever its origin, can reach the terminal as a command.
 */
const SGR_CODES = [1, 2, 22, 31, 32, 33, 36, 39, 34, 35];
const FIRST_MARK = 0xfdd0;
const MARKS = /[\ufdd0-\ufdd9]/g;

/** C0 and C1 controls apart from tab and newline, and the marks that reorder text. */
// eslint-disable-next-line no-control-regex
const CONTROLS = /[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

function style(on: number, off: number): (text: string) => string {
  const [open, close] = [on, off].map((code) => String.fromCharCode(FIRST_MARK + SGR_CODES.indexOf(code)));
  return (text) => text && `${open}${text}${close}`;
}

export const bold = style(1, 22);
export const dim = style(2, 22);
export const red = style(31, 39);
export const green = style(32, 39);
export const yellow = style(33, 39);
export const blue = style(34, 39);
export const magenta = style(35, 39);
export const cyan = style(36, 39);

export function unstyled(text: string): string {
  return text.replace(MARKS, '');
}

/** Writes control characters as escapes, such as `\u001b`, which read the same inside a JSON string. */
export function visible(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** For a table cell or a heading, where a line break could pass for another row. */
export function oneLine(text: string): string {
  return visible(text).replaceAll('\n', '\\n').replaceAll('\t', '\\t');
}

export function forTerminal(text: string, hasColour: boolean): string {
  return visible(text).replace(MARKS, (mark) =>
    hasColour ? `\x1b[${SGR_CODES[mark.charCodeAt(0) - FIRST_MARK]}m` : '',
  );
}
