import { proposeExamples } from './examples.js';
import { readPage } from './page.js';

const block = (intro: string, text: string) => `<p>${intro}</p><pre><code>${text}\n</code></pre>`;
const answer = (value: string) => `<p>That makes <code><em>${value}</em></code>.</p>`;

function propose(...parts: string[]) {
  const question = '<p>What is it after <code><em>64</em></code> days?</p>';
  const articles = parts.map(
    (part) => `<article class="day-desc"><h2>--- Day 1: Test ---</h2>${part}${question}</article>`,
  );
  return proposeExamples(readPage(articles.join(''))!);
}

test('the input is the block introduced as an example, and the answer is the last before the question', () => {
  const page =
    block('A sled looks so:', '\\_/') +
    block('For example:', '1 2') +
    answer('1') +
    block('After a day:', '2 3');
  expect(propose(`${page}<p>So <code>2 * 3 = <em>6</em></code> and <em class="star">2</em>.</p>`)).toEqual([
    { text: '1 2', part1: '6' },
  ]);
});

test('a block keeps its spaces, and loses its markup', () => {
  expect(
    propose(block('For example:', '  <em>a</em> &lt; b <br/>< c') + '<p>It takes <em>7</em> steps.</p>'),
  ).toEqual([{ text: '  a < b \n< c', part1: '7' }]);
});

test('each input keeps its own answer, and a warm-up gives way', () => {
  const larger = block('Here is a larger example:', '3 4\n5 6') + answer('18');
  expect(propose(block('For example:', '1 2') + answer('3') + larger)).toEqual([{ text: '1 2', part1: '3' }]);
  expect(propose(block('For example:', '1 2') + larger)).toEqual([{ text: '3 4\n5 6', part1: '18' }]);
});

test('part 2 shares the input unless it brings its own', () => {
  const first = block('For example:', 'a1') + answer('1');
  expect(propose(first, block('The example above becomes:', 'b2') + answer('2'))).toEqual([
    { text: 'a1', part1: '1', part2: '2' },
  ]);
  expect(propose(first, block('For example:', 'b2') + answer('2'))).toEqual([
    { text: 'a1', part1: '1' },
    { text: 'b2', part2: '2' },
  ]);
});

test('an example may be inline, or absent', () => {
  expect(
    propose(`<p>For example, start at <code>1</code> with <code>4,5,6</code>.</p>${answer('9')}`),
  ).toEqual([{ text: '4,5,6', part1: '9' }]);
  expect(propose('<p>Run the program.</p>')).toEqual([]);
});
