export type { Answer } from './engine/answer.js';
export { inject, injectable, type Replacement, type Token } from './engine/injection.js';
export { Input } from './input/input.js';
export { InputError } from './input/input-error.js';
export { add, multiply, type Integer } from './integer.js';
export { Random } from './random.js';
export type { Scanner } from './input/scanner.js';
export { Log, Progress } from './services/services.js';
export { Solution, type SolutionClass } from './engine/solution.js';
export { solve, type Answers, type SolveOptions } from './engine/solve.js';
export { refuse } from './engine/refuse.js';
export { todo } from './engine/todo.js';
export { Pool, threaded, type Ranges } from './services/pool.js';
export { Screen } from './services/screen.js';
export { styled, type Colour, type Frame, type FrameStyle } from './services/frame.js';
export { solution, type Definition, type Services } from './engine/define.js';
export {
  between,
  bigint,
  char,
  chars,
  digit,
  either,
  int,
  lazy,
  letters,
  list,
  natural,
  oneOf,
  optional,
  pattern,
  token,
  word,
  type Field,
  type Values,
} from './input/fields.js';
export { here, rest } from './input/places.js';
export { blockLetters } from './engine/glyphs.js';
export { scaled } from './scaled.js';
export { readLetters } from './engine/letters.js';
export { mistakes, type Mistake } from './working/mistakes.js';
export { Show } from './working/show.js';
export { working, type DataOf, type ParamsOf, type Working } from './working/working.js';
