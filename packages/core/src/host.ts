// What adventkit's own packages need in order to host plugins. It is not part of the plugin API.

export {
  calendarFault,
  daysIn,
  newestPuzzle,
  partsOf,
  unlockTime,
  type Part,
  type Puzzle,
} from './plugins/calendar.js';
export { runParts, runRound, type Outcome, type Task } from './engine/engine.js';
export { EXAMPLES_FILE, readExamples, type Example, type ExampleEntry } from './plugins/examples.js';
export { Fault, hasCode, messageOf } from './fault.js';
export { formatJson, isRecord, parseJson, readJson } from './plugins/json.js';
export { decodeSource, decodeText, sourceOf, textOf, trimLineBreaks, type Source } from './input/loader.js';
export {
  API_LEVEL,
  DEFAULT,
  folderName,
  isVariantName,
  labelOf,
  type PluginKey,
} from './plugins/manifest.js';
export type { Overrides } from './engine/params.js';
export { MissingInput, readSourceFile, readSourceStream } from './input/read-source.js';
export {
  REFERENCE,
  Registry,
  type BrokenPlugin,
  type Plugin,
  type PluginFolder,
} from './plugins/registry.js';
export { asSolutionClass, checkDay } from './engine/solution.js';
export { collectWork, countPieces, performPiece, type Batch, type Work } from './services/pool.js';
export { howToRekey } from './plugins/rekey.js';
export { readAnswer } from './engine/answer.js';
export { located } from './engine/refuse.js';
export { isOptions, misuse } from './misuse.js';
export { pictureOf, textOfFrame, type Picture } from './services/frame.js';
export {
  answerOfDay,
  performMistake,
  performWorking,
  readWorkingFiles,
  type Worked,
} from './working/perform.js';
export { findSmallInput, type SmallInput } from './working/small-input.js';
export { PAGE, widthOfMap, type MapStep, type Step, type Table } from './working/step.js';
