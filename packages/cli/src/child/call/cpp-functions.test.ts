import { cppFunctionsIn } from './cpp-functions.js';

const pathsIn = (source: string) => cppFunctionsIn(source).map(({ path }) => path);

test('a function is found with its namespaces and its class', () => {
  expect(
    pathsIn(`#include <map>
#define OPEN {
namespace advent::day1 {
namespace { std::pair<int, long> *helper(char mark = '{') { if (mark) { return 0; } } }
class Day final : public Base<int> {
 public:
  Day() : count(0) {}
  long part1(const string &text) const override { return "}".size(); }
  long part2();
};
/* int gone() { */
auto Day::part2() -> long { for (int i = 0; i < 2; i++) { } }
}
static unsigned long
solve(vector<string> lines)
{
}`),
  ).toEqual(['advent::day1::helper', 'advent::day1::Day::part1', 'advent::day1::Day::part2', 'solve']);
});

test.each([
  ['a template', 'template <class T> T twice(T value) { }'],
  ['a function with an `auto` parameter', 'int twice(const auto &value) { }'],
  ['a method of a template', 'template <class T> struct Grid { int size() { } };'],
  ['a function with a namesake', 'int solve(int a) { } int solve(string a) { }'],
  ['an operator', 'bool operator<(Point a, Point b) { }'],
  ['a constructor', 'struct Day { explicit Day(int a) { } };'],
  ["a test's macro", 'TEST(Day1, Part1) { }'],
  ['a lambda', 'auto twice = [](int value) { };'],
])('%s is left out', (_, source) => {
  expect(pathsIn(source)).toEqual([]);
});
