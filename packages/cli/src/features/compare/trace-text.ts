import { PAGE } from '@adventkit/core/host';
import { inRows } from '../../base/text/abreast.js';
import { plural } from '../../base/text/quantities.js';
import { bold, dim, oneLine } from '../../base/text/style.js';
import { indent, table } from '../../base/text/table.js';
import {
  MOST_CALLS_TRACED,
  type Call,
  type Scope,
  type Tally,
  type Variable,
} from '../../child/trace/protocol.js';
import { isShort } from './trace.js';

const MOST_SCOPES = 8;
const MOST_CALLS = 10;
const MOST_VARIABLES = 16;
const MOST_GRIDS = 3;
const MOST_COLUMNS = 7;
const LONGEST = { variable: 220, result: 100 };

/** The variables of a program's main functions, and the calls of those that ran more often. */
export function traceText(scopes: readonly Scope[]): string {
  const texts = scopes.slice(0, MOST_SCOPES).map((scope) => {
    const body = [...variablesText(scope.variables), ...callsText(scope)].join('\n');
    return [`${dim(titleOf(scope))}\n${indent(body)}`, ...(scope.tallies ?? []).map(tallyText)].join('\n');
  });
  return `${bold('Inside yours, on it')}\n${indent(texts.join('\n'))}`;
}

function titleOf({ name, count, variables, hasCrashed, stoppedAt }: Scope): string {
  if (stoppedAt !== undefined)
    return `${name ? `In ${oneLine(name)}, when` : 'When'} it was stopped${stoppedAt ? ` at line ${stoppedAt}` : ''}:`;
  if (hasCrashed) return name ? `In ${oneLine(name)}, when it failed:` : 'When it failed:';
  if (variables.length > 0) return name ? `At the end of ${oneLine(name)}:` : 'At the end of the program:';
  const total = count > MOST_CALLS_TRACED ? `over ${MOST_CALLS_TRACED} times` : plural(count, 'time');
  return `${oneLine(name)} was called ${total}:`;
}

/** Short ones share a line, and grids stand side by side. */
function variablesText(variables: readonly Variable[]): string[] {
  const isGrid = ([, value]: Variable): boolean => value.includes('\n');
  const plain = variables
    .filter((variable) => !isGrid(variable))
    .slice(-MOST_VARIABLES)
    .map(([name, value]) => `${oneLine(name)} = ${cut(value, LONGEST.variable)}`);
  const grids = variables
    .filter(isGrid)
    .slice(-MOST_GRIDS)
    .map(([name, value]) => [`${name} =`, ...value.split('\n')].map(oneLine).join('\n'));
  return [...sideBySide(plain), ...sideBySide(grids)];
}

/** The changes of the variable that ends as the answer, beside the variables that differ between them. */
function tallyText({ name, count, changes }: Tally): string {
  const valuesOf = (key: string): string[] =>
    changes.map(({ variables }) => variables.find(([each]) => each === key)?.[1] ?? '');
  const keys = [...new Set(changes.flatMap(({ variables }) => variables.map(([key]) => key)))]
    .filter((key) => key !== name && new Set(valuesOf(key)).size > 1)
    .slice(-MOST_COLUMNS);
  const columns = keys.map(valuesOf);
  const rows = changes.map(({ line, value }, row) => [
    String(line),
    value,
    ...columns.map((column) => oneLine(column[row]!)),
  ]);
  const rest = count > changes.length ? [dim(`… ${plural(count - changes.length, 'change')} left out`)] : [];
  const body = [table([['line', name, ...keys].map((title) => dim(oneLine(title))), ...rows]), ...rest];
  return `${dim(`How ${oneLine(name)} got its value:`)}\n${indent(body.join('\n'))}`;
}

function callsText({ name, calls }: Scope): string[] {
  const otherwise = calls.some(({ result }) => result !== undefined) ? 'nothing' : undefined;
  const texts = [...new Set(calls.map(({ args, result = otherwise }) => callText(name, { args, result })))];
  const half = MOST_CALLS / 2;
  if (texts.length <= MOST_CALLS) return sideBySide(texts);
  return [...sideBySide(texts.slice(0, half)), '…', ...sideBySide(texts.slice(-half))];
}

function callText(name: string, { args, result }: Call): string {
  const given = args.map(([key, value]) =>
    isShort([key, value]) ? `${oneLine(key)}=${oneLine(value)}` : oneLine(key),
  );
  return `${oneLine(name)}(${given.join(', ')})${result === undefined ? '' : ` → ${cut(result.replaceAll('\n', '/'), LONGEST.result)}`}`;
}

function sideBySide(texts: readonly string[]): string[] {
  return inRows(texts, PAGE.gutter, PAGE.width);
}

function cut(value: string, length: number): string {
  return oneLine(value.length > length ? `${value.slice(0, length)}…` : value);
}
