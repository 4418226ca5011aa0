/** Given this as its input, a day of aocrunner prints its tests as JSON, between two copies of it. */
export const LIST_TESTS = '<adventkit: list the tests>';

export interface ListedTest {
  readonly part: 1 | 2;
  readonly text: string;
  readonly answer: string;
}
