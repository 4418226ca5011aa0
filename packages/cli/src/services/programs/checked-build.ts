// A compiler can put checks into a program that say where it misuses memory, or where a number overflows.

/** What one of those checks found. */
export interface Finding {
  readonly what: string;
  /** The places of the calls that led to it, the innermost first. Some are in libraries. */
  readonly frames: readonly Frame[];
}

export interface Frame {
  readonly path: string;
  readonly line: number;
}

/** The start of each usual build that has such checks, and what switches them on. */
const CHECKS: readonly (readonly [from: RegExp, to: string])[] = [
  [/^(cc|c\+\+) -O\d /, '$1 -O0 -g -fsanitize=address,undefined -D_GLIBCXX_SANITIZE_VECTOR '],
  [/^rustc -O /, '$&-C overflow-checks=on '],
  [/^cargo install /, '$&--debug '],
];

/** An uncaught exception then has a place too, and memory that is never freed is no mistake in a puzzle. */
export const CHECK_OPTIONS = {
  ASAN_OPTIONS: 'handle_abort=1:detect_leaks=0',
  UBSAN_OPTIONS: 'print_stacktrace=1',
};

/** Where each report begins: one of undefined behaviour, one of a misuse of memory, and one of Rust's. */
const REPORT =
  /(?<!\S)(?<place>\S+:\d+):\d+: runtime error: (?<undefined>.*)|ERROR: AddressSanitizer: (?:attempting )?(?<misuse>[\w-]+)|panicked at (?<panic>\S+:\d+):\d+:\s+(?<overflow>attempt to .* with overflow)/g;
const FRAME = /^ +#\d+ .* (\S+?:\d+)(?::\d+)?$/gm;

/** The address checker's names, in plain words. */
const MISUSES: readonly (readonly [name: RegExp, what: string])[] = [
  [/^stack-overflow/, 'the stack overflows, by a deep recursion or a large local array'],
  [/(buffer|container)-(over|under)flow|^use-after-poison/, 'an index lies outside its array'],
  [/^heap-use-after-free/, 'memory is used after it was freed or moved'],
  [/^stack-use-after/, 'a variable is used after its block has ended'],
  [/^(double-)?free/, 'memory is freed that was not in use'],
  [/^SEGV/, 'a pointer or an index leads nowhere'],
  [/^FPE/, 'a number is divided by zero'],
  [/^ABRT/, 'it is aborted, as by an exception that nothing catches'],
];

/** The same build with the checks on. Any other than a usual one of C, C++ or Rust has none. */
export function checkedBuild(build: string): string | undefined {
  const [from, to] = CHECKS.find(([start]) => start.test(build)) ?? [];
  return from && build.replace(from, to!);
}

/** The findings in what a checked program printed on standard error, in their order. */
export function findingsIn(stderr: string): Finding[] {
  const reports = [...stderr.matchAll(REPORT)];
  return reports.map(({ index, groups = {} }, nth) => {
    // After a blank line come the calls that had reserved or freed the memory.
    const [stack = ''] = stderr.slice(index, reports[nth + 1]?.index).split(/\n\s*\n/);
    const places = [groups.place ?? groups.panic, ...Array.from(stack.matchAll(FRAME), ([, place]) => place)];
    const { misuse = '' } = groups;
    return {
      what: groups.undefined ?? groups.overflow ?? MISUSES.find(([name]) => name.test(misuse))?.[1] ?? misuse,
      frames: places.flatMap((place) => (place === undefined ? [] : frameAt(place))),
    };
  });
}

function frameAt(place: string): Frame {
  const colon = place.lastIndexOf(':');
  return { path: place.slice(0, colon), line: Number(place.slice(colon + 1)) };
}
