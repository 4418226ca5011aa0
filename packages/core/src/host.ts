// What adventkit's own packages need in order to host plugins. It is not part of the plugin API.

export { calendarFault, daysIn, partsOf, unlockTime, type Part, type Puzzle } from './calendar.js';
export { runParts, runRound, type Outcome, type Task } from './engine.js';
export { EXAMPLES_FILE, readExamples, type Example, type ExampleEntry } from './examples.js';
export { Fault, hasCode, messageOf } from './fault.js';
export { formatJson, isRecord, parseJson, readJson } from './json.js';
export { decodeSource, decodeText, sourceOf, textOf, type Source } from './loader.js';
export { API_LEVEL, DEFAULT, folderName, isVariantName, labelOf, type PluginKey } from './manifest.js';
export type { Overrides } from './params.js';
export { MissingInput, readSourceFile, readSourceStream } from './read-source.js';
export { REFERENCE, Registry, type BrokenPlugin, type Plugin, type PluginFolder } from './registry.js';
export { asSolutionClass } from './solution.js';
