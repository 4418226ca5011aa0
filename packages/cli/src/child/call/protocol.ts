// A caller is a small program that loads a user's module and calls its functions. This folder has one for each language.
//
//   CALLER MODULE… INPUT                      lists the functions, each on a line: `part1 1 1`
//   CALLER MODULE… INPUT 1:part1:lines:       prints `Part 1: ` and what part1(lines) returns
//   CALLER MODULE… INPUT :solve:text:parse    prints what solve(parse(text)) returns
//   CALLER MODULE… INPUT :solve:text::7,9     prints what solve(text, 7, 9) returns
//
// INPUT is a path, or `-` if no call needs it. A listed function has two numbers: how many arguments it needs, and whether it takes any.
// A parameter such as `part` or `is_part2` is not counted. The word `part` then ends the line, and a call fills that parameter in.
// A method is listed as `Day().part1`, or as `Day.part1` if it is static. In `Day(_).part1` it takes no argument, and the input goes
// to the class's constructor. Each call gets an instance of its own.
// If a function lacks further arguments, and its parser returns several values, it gets each of those as an argument.
// With no part, a result of more than three values, or of nested ones, is not printed. It is a helper's data, in which a
// right answer may stand by chance.

/** The forms in which people hand an input to their functions, the likeliest first, each as a report describes it. */
export const FORMS = {
  text: 'the input without its final newline',
  lines: "a list of the input's lines",
  path: "the input's path",
  rawText: 'the input as it is',
  rawLines: 'the input as it is, split into lines',
  numbers: "a list of the input's numbers",
  grid: "a list of the input's lines, each as a list of characters",
  name: "the input's path, in a form that a folder may be put before",
} as const;

/** The name of a parameter that picks the part. The groups show whether it is true for part 1, or for part 2. */
export const PART_PARAMETER = /^(?:is_?)?part_?(?:(1|one)|(2|two)|n[ou]\w*)?\b/i;

export type Form = keyof typeof FORMS;

export interface Call {
  /** The part that its result is labelled with. With none, the result is printed as it is. */
  readonly part?: 1 | 2;
  readonly name: string;
  /** With none, the function gets no argument. */
  readonly form?: Form;
  /** Another function, through which the input goes first, or which finds it by itself. */
  readonly parser?: string;
  /** Further arguments. */
  readonly numbers?: readonly number[];
}

export function callWord({ part, name, form, parser, numbers }: Call): string {
  return [part, name, form, parser, ...(numbers ? [numbers.join()] : [])].join(':');
}
