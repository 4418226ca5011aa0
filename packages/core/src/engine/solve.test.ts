import {
  add,
  inject,
  injectable,
  Log,
  multiply,
  Random,
  solution,
  Solution,
  solve,
  todo,
  type Answer,
  type Input,
} from '../index.js';

class Echo extends Solution<string, object> {
  parse(input: Input) {
    return input.text;
  }
  part1(text: string, _params: object): Answer {
    return text;
  }
}

const returning = (value: unknown) =>
  class extends Echo {
    part1() {
      return value as Answer;
    }
  };

describe('answers', () => {
  test.each([
    [0, '0'],
    [-0, '0'],
    [-5, '-5'],
    [2n ** 64n, '18446744073709551616'],
    [' a ', ' a '],
    [Promise.resolve(1), '1'],
  ])('%p is %p', async (value, part1) => {
    expect(await solve(returning(value), 'x')).toEqual({ part1 });
  });

  test.each([undefined, null, '', NaN, Infinity, 0.5, 2 ** 53, true, {}, 'a\n'])(
    '%p is an error',
    async (value) => {
      await expect(solve(returning(value), 'x')).rejects.toThrow(/Return|Look for|Round|bigint/);
    },
  );

  test('an unwritten part has none', async () => {
    class Half extends Echo {
      part2 = todo;
    }
    expect(await solve(Half, 'x')).toEqual({ part1: 'x' });
  });

  test('exact arithmetic widens, and refuses what was rounded', () => {
    expect([add(1, 2), add(2 ** 53 - 1, 2), multiply(94906267, 94906267)]).toEqual([
      3,
      2n ** 53n + 1n,
      9007199515875289n,
    ]);
    expect(() => add(2 ** 60, 1)).toThrow(/rounded/);
  });
});

describe('parts', () => {
  const params = { list: [1], big: 1n, width: 1 };
  class Mutating extends Solution<Uint8Array, typeof params> {
    static params = params;
    calls = 0;
    parse(input: Input) {
      return input.bytes;
    }
    part1(bytes: Uint8Array, { list, big, width }: typeof params) {
      return [++bytes[0]!, list.push(0), ++this.calls, big, width].join();
    }
    part2 = this.part1;
  }

  test('each gets its own instance, bytes and parameters', async () => {
    expect(await solve(Mutating, 'a')).toEqual({ part1: '98,2,1,1,1', part2: '98,2,1,1,1' });
  });

  test('parseOnce shares them', async () => {
    class Once extends Mutating {
      static parseOnce = true;
    }
    expect((await solve(Once, 'a')).part2).toBe('99,3,2,1,1');
  });

  test('parameters are overridden, by known names and types only', async () => {
    expect(await solve(Mutating, 'a', { part: 2, params: { big: '9007199254740993', width: 0 } })).toEqual({
      part2: '98,2,1,9007199254740993,0',
    });
    await expect(solve(Mutating, 'a', { params: { toString: 1 } })).rejects.toThrow(/unknown parameter/);
    await expect(solve(Mutating, 'a', { params: { width: '1' } })).rejects.toThrow(/type number/);
  });
});

describe('injection', () => {
  class Counter {
    count = 0;
  }

  @injectable()
  class Helper {
    constructor(@inject(Counter) readonly counter: Counter) {}
  }

  @injectable()
  class Injected extends Echo {
    constructor(
      @inject(Log) private readonly log: Log,
      @inject(Counter) private readonly counter: Counter,
      @inject(Helper) private readonly helper: Helper,
    ) {
      super();
    }
    part1() {
      this.log.info('hello');
      this.helper.counter.count++;
      return ++this.counter.count;
    }
    part2 = this.part1;
  }

  test('a helper is shared within a run, and leaks into no other', async () => {
    expect([await solve(Injected, 'x'), await solve(Injected, 'x')]).toEqual(
      Array(2).fill({ part1: '2', part2: '2' }),
    );
  });

  test('a collaborator can be replaced, for that run only', async () => {
    const info = jest.fn();
    expect(
      await solve(Injected, 'x', {
        part: 1,
        replace: [
          [Log, { info }],
          [Counter, { count: 10 }],
        ],
      }),
    ).toEqual({ part1: '12' });
    expect(await solve(Injected, 'x', { part: 1 })).toEqual({ part1: '2' });
    expect(info.mock.calls).toEqual([['hello']]);
  });

  test('a subclass with no decorator inherits its constructor’s tokens', async () => {
    expect((await solve(class extends Injected {}, 'x')).part1).toBe('2');
  });

  test('a parameter without @inject is an error, not undefined', async () => {
    @injectable()
    class Partly extends Echo {
      constructor(
        @inject(Log) readonly log: Log,
        readonly counter: Counter,
      ) {
        super();
      }
    }
    await expect(solve(Partly, 'x')).rejects.toThrow(/parameter 2 of Partly/);
    await expect(solve(class extends Partly {}, 'x')).rejects.toThrow(/parameter 2 of Partly/);
  });
});

describe('inherited injection', () => {
  class Base extends Echo {
    constructor(@inject(Log) readonly log: unknown) {
      super();
    }
    part1() {
      return this.log instanceof Log ? 'injected' : String(this.log);
    }
  }

  test('arrives whatever the subclass’s source says', async () => {
    class Nesting extends Base {
      inner = class extends Map {
        constructor() {
          super();
        }
      };
    }
    expect((await solve(class extends Nesting {}, 'x')).part1).toBe('injected');
    expect(Object.getPrototypeOf(Nesting)).toBe(Base);
  });

  test('gives way to a subclass’s own values', async () => {
    class Own extends Base {
      constructor(value = 'own') {
        super(value);
      }
    }
    expect((await solve(Own, 'x')).part1).toBe('own');
  });

  test('@inject on a property is an error', () => {
    expect(() => inject(Log)(Base.prototype, 'log', undefined as never)).toThrow(
      /only constructor parameters/,
    );
  });
});

describe('solution()', () => {
  test('without parse, a part gets the text', async () => {
    expect(await solve(solution({ part1: (text) => text.length }), 'abc\n')).toEqual({ part1: '3' });
  });

  test('it has parameters, services and one parse', async () => {
    const info = jest.fn();
    const Day = solution({
      params: { times: 2 },
      services: { log: Log },
      parseOnce: true,
      parse: (input, _, { log }) => (log.info('parsed'), input.ints()),
      part1: (numbers) => numbers.find((n) => n > 1),
      part2: (numbers, { times }) => numbers.length * times,
    });
    expect(await solve(Day, '1 2', { params: { times: 5 }, replace: [[Log, { info }]] })).toEqual({
      part1: '2',
      part2: '10',
    });
    expect(info.mock.calls).toEqual([['parsed']]);
    await expect(solve(Day, '1')).rejects.toThrow(/returned undefined/);
  });

  test('warnings name their line, and belong to the part that gave them', async () => {
    const Day = solution({
      parseOnce: true,
      parse: (input) => input.lines(),
      part1: (lines) => (lines[1]!.warn('odd'), 1),
      part2: () => 2,
    });
    expect(await solve(Day, '\na\nb')).toEqual({ part1: '1', part2: '2', warnings: ['line 3: odd'] });
    expect(await solve(Day, 'a\nb', { part: 2 })).toEqual({ part2: '2' });
  });

  test('parameters may hold functions, instances and lists of big integers', async () => {
    const Day = solution({
      params: { twice: (n: number) => 2 * n, random: new Random(1), big: [1n], small: [1] },
      part1: (_, { twice, random, big }) => `${twice(random.int(2, 2))} ${big[1]! + 1n}`,
    });
    expect(await solve(Day, 'x', { params: { big: [1, '9007199254740992'] } })).toEqual({
      part1: '4 9007199254740993',
    });
    await expect(solve(Day, 'x', { params: { small: [2 ** 53] } })).rejects.toThrow(/too large/);
  });
});

test('an operand that may be rounded is refused, even if the result is small', () => {
  expect(() => add(2 ** 53 + 1, -2)).toThrow(/rounded/);
  expect(() => multiply(2 ** 60, 0)).toThrow(/rounded/);
});
