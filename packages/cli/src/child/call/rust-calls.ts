// Rust cannot list a module's functions while it runs, so the code that calls them is written from their signatures.
import { PART_PARAMETER } from './protocol.js';
import { signaturesIn, type Signature } from './rust-signatures.js';

const NUMBER = /^[iu](8|16|32|64|128|size)$/;
const ITEM = '(String|&str|u8|[iu](32|64|size)|Vec<char>)';
/** The types for which caller.rs has an `Input`. */
const INPUT = new RegExp(`^(&str|&?String|&?Vec<${ITEM}>|&\\[${ITEM}\\])$`);
const WRAPPED = /^(?:\w+::)*(Option|\w*Result)<(.*?)(?:,[\w:]+(?:<[^,]*>)?)?>$/;

/** The code that goes at the end of a module, and gives it the function `adventkit_main`. */
export function callingCode(source: string, caller: string): string {
  const functions = signaturesIn(source);
  const arms = functions.map((each) => armsOf(each, functions));
  const callable = functions.filter((_, index) => arms[index]!.length > 0);
  const parsers = functions.filter(isParser);
  const listing = [...new Set([...callable, ...parsers])].map(listed).join('');
  return `
#[allow(warnings)]
mod adventkit { ${caller} }
#[allow(warnings)]
pub fn adventkit_main() {
  use self::adventkit::{Debugged, Displayed, Hidden};
  adventkit::run(${JSON.stringify(listing)}, |call| match (call.name.as_str(), call.parser.as_str()) {
    ${arms.flat().join('\n')}
    _ => adventkit::misfit(),
  })
}
`;
}

function pickerOf({ parameters }: Signature): number {
  return parameters
    .slice(0, 2)
    .findIndex(({ name, type }) => PART_PARAMETER.test(name) && (type === 'bool' || NUMBER.test(type)));
}

function listed(signature: Signature): string {
  const hasPicker = pickerOf(signature) >= 0;
  const needed = signature.parameters.length - Number(hasPicker);
  return `${signature.name} ${needed} ${Math.min(needed, 1)}${hasPicker ? ' part' : ''}\n`;
}

function isParser({ parameters }: Signature): boolean {
  return parameters.length <= 1 && parameters.every(({ type }) => INPUT.test(type));
}

/** An arm of the `match` for each way in which a function can get its input: as it is, or from a parser. */
function armsOf(signature: Signature, all: readonly Signature[]): string[] {
  const { name, parameters } = signature;
  const picker = parameters[pickerOf(signature)];
  const [input, ...further] = parameters.filter((each) => each !== picker);
  if (!further.every(({ type }) => NUMBER.test(type))) return [];

  const arm = (parser: string, given: string): string => {
    const args = parameters.map((each) => {
      if (each !== picker) return each === input ? given : `call.numbers[${further.indexOf(each)}] as _`;
      const isFirst = PART_PARAMETER.exec(each.name)![1] !== undefined;
      return each.type === 'bool' ? `call.part == ${isFirst ? 1 : 2}` : 'call.part as _';
    });
    return `("${name}", "${parser}") => (&&&adventkit::Shown(${valueOf(signature, args)})).text(),`;
  };
  const read = 'adventkit::Input::of(call)';
  if (!input) return [arm('', '')];
  const parsed = all.filter(isParser).flatMap((parser) => {
    const borrowing = borrowingOf(WRAPPED.exec(parser.result)?.[2] ?? parser.result, input.type);
    const args = parser.parameters.map(() => read);
    return borrowing === undefined ? [] : arm(parser.name, borrowing + valueOf(parser, args));
  });
  return [...(INPUT.test(input.type) ? [arm('', read)] : []), ...parsed];
}

/** What must stand before a value of one type for it to be of another, if anything will do. */
function borrowingOf(given: string, wanted: string): string | undefined {
  const types = [given, given.replace(/^Vec<(.*)>$/, '[$1]')];
  return ['', '&', '&mut '].find((prefix) =>
    (prefix ? types : [given]).some((type) => prefix.trim() + type === wanted),
  );
}

/** A call, and the unwrapping of its result. */
function valueOf({ path, receiver, result }: Signature, args: readonly string[]): string {
  const call = `${path}(${[receiver ?? [], args].flat().join(', ')})`;
  const wrapper = WRAPPED.exec(result)?.[1];
  if (wrapper === undefined) return call;
  return wrapper === 'Option'
    ? `${call}.unwrap_or_else(|| ::std::process::exit(0))`
    : `${call}.unwrap_or_else(|error| adventkit::fail(&(&&&adventkit::Shown(error)).text()))`;
}
