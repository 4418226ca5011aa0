// A repository with an input to 2019/1, which is made anew for each test, and programs for that day.
import { file, inputOf, repository, SOLVES } from './repository.js';
import type { Sandbox } from './sandbox.js';

export const RIGHT = SOLVES['2019-01'](file('process.argv[2]'));
export const WRONG = RIGHT.replace('fuel(mass) > 0', 'mass > 0');

export let box: Sandbox;
export let own: Awaited<ReturnType<typeof inputOf>>;
beforeEach(async () => {
  box = repository();
  own = await inputOf('2019-01');
  box.write('2019/input.txt', own.text);
});

export async function compare(source: string, flags = '') {
  box.write('2019/day1.js', source);
  return box.json(`compare 2019 1 2019/day1.js${flags && ` ${flags}`}`);
}
