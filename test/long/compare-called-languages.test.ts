// How `aoc compare` calls a C#, C++, Elixir, Haskell or Kotlin day that has no `main`.
import { readdirSync } from 'node:fs';
import { NO_PACKAGES, QUIET_DOTNET } from '../support/dotnet.js';
import { box } from '../support/rocket-program.js';

type Files = Record<string, string>;

const C_SHARP_FUEL = `namespace Advent.Tools;
public static class Physics {
  public static long Fuel(this long mass) => mass / 3 - 2;
  public static long All(this long mass) => mass.Fuel() > 0 ? mass.Fuel() + mass.Fuel().All() : 0;
}`;
const cSharp = (members: string, others: Files = {}) => ({
  '2019/Day01.cs': `using Advent.Tools;\nusing Advent.Unused;\nnamespace Advent.Days;\n${members}`,
  'Tools/Physics.cs': C_SHARP_FUEL,
  ...others,
});
const cpp = (functions: string) => ({
  '2019/day1.cpp': `#include <istream>\n#include <string>\n#include <vector>\n#include "fuel.h"\nusing namespace std;\n${functions}`,
  '2019/fuel.h': 'long fuel(long mass);\nlong all(long mass);',
  '2019/fuel.cpp': `long fuel(long mass) { return mass / 3 - 2; }
long all(long mass) { return fuel(mass) > 0 ? fuel(mass) + all(fuel(mass)) : 0; }`,
});
const elixir = (functions: string) => ({
  '2019/lib/day1.ex': `defmodule Advent.Day1 do\n  import Advent.Physics\n${functions}\nend`,
  '2019/lib/advent.ex': 'defmodule Advent do\n  def download, do: :ok\nend',
  '2019/lib/physics.ex': `defmodule Advent.Physics do
  def masses(text), do: text |> String.split() |> Enum.map(&String.to_integer/1)
  def fuel(mass), do: div(mass, 3) - 2
  def all(mass), do: if(fuel(mass) > 0, do: fuel(mass) + all(fuel(mass)), else: 0)
  def total(masses, of), do: masses |> Enum.map(of) |> Enum.sum()
end`,
});
const haskell = (functions: string) => ({
  '2019/Day1.hs': `module Day1\n  ( fuel\n  ) where\nimport Physics\n${functions}`,
  'lib/Physics.hs': `module Physics where
fuel, whole :: Int -> Int
fuel mass = mass \`div\` 3 - 2
whole = sum . takeWhile (> 0) . tail . iterate fuel`,
});

beforeEach(() => {
  Object.assign(box.env, QUIET_DOTNET, { ELIXIR_ERL_OPTIONS: '+fnu' });
  box.write('../home/.nuget/NuGet/NuGet.Config', NO_PACKAGES);
});

async function reportOn(files: Files) {
  for (const [name, text] of Object.entries(files)) box.write(name, text);
  const names = () => readdirSync(box.root, { recursive: true }).sort();
  const before = names();
  const { stdout, stderr } = await box.aoc(['compare', '2019/1', Object.keys(files)[0]!]);
  expect(names()).toEqual(before);
  return stdout + stderr;
}

test.each([
  [
    'C#',
    '`PartOne(lines)` and `PartTwo(text)`',
    cSharp(
      `record Point(int X);
class Day01 : Puzzle {
  protected long PartOne(List<string> lines, bool isVerbose = false) => lines.Sum(line => long.Parse(line).Fuel());
  static async Task<long> PartTwo(string text) { await Task.Yield(); return text.Split('\\n').Sum(line => long.Parse(line).All()); }
}`,
      {
        'Puzzle.cs': 'namespace Advent;\nabstract class Puzzle { }',
        '2019/Day02.cs': 'class Day02 { HttpClient client = does not compile; }',
      },
    ),
  ],
  [
    'C#',
    '`Day01(numbers).Part1()` and `Day01(numbers).Part2()`',
    cSharp(`class Day01(long[] masses) {
  public long Part1 => masses.Sum(Physics.Fuel);
  public long Part2 => masses.Sum(Physics.All);
}`),
  ],
  [
    'C# in its project',
    '`Solve(numbers)` once for each part',
    {
      '2019/Day01.cs':
        'class Day01 { long Solve(long[] masses, int part) => masses.Sum(m => part == 1 ? m.Fuel() : m.All()); }',
      '2019/Physics.cs': C_SHARP_FUEL,
      '2019/Rocket.csproj': `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup><TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework><ImplicitUsings>enable</ImplicitUsings></PropertyGroup>
  <ItemGroup><Using Include="Advent.Tools" /></ItemGroup>
</Project>`,
    },
  ],
  [
    'C++',
    '`part1(parse(rawText))` and `part2(parse(rawText))`',
    cpp(`namespace advent::day1 {
struct Rocket { vector<long> masses; Rocket() {} };
template <class Of> long total(const Rocket &rocket, Of of) { long sum = 0; for (long mass : rocket.masses) { sum += of(mass); } return sum; }
Rocket parse(istream &in) { Rocket rocket; for (long mass; in >> mass;) rocket.masses.push_back(mass); return rocket; }
static long part1(const Rocket &rocket) { return total(rocket, fuel); }
auto part2(Rocket rocket) -> string { return to_string(total(rocket, all)); }
}`),
  ],
  [
    'C++',
    '`partA(lines)` and `partB(numbers)`',
    cpp(`class Day1 {
  long partA(const vector<string> &lines) const { long sum = 0; for (auto &line : lines) sum += fuel(stol(line)); return sum; }
 public:
  long partB(vector<int> masses);
};
long Day1::partB(vector<int> masses) { long sum = 0; for (int mass : masses) sum += all(mass); return sum; }`),
  ],
  [
    'Elixir',
    '`part1(text)` and `part2(numbers)`',
    elixir(`  def part1(text), do: text |> masses() |> total(&fuel/1)
  def part2(masses), do: {:ok, total(Map.fetch!(%{all: masses}, :all), &all/1)}`),
  ],
  [
    'Elixir',
    '`PartOne.solve(path)` and `PartTwo.solve(path)`',
    elixir(`  defmodule PartOne, do: def(solve(path), do: path |> File.read!() |> masses() |> total(&fuel/1))
  defmodule PartTwo, do: def(solve(path), do: path |> File.read!() |> masses() |> total(&all/1))`),
  ],
  [
    'Elixir, with a helper that is right for one part,',
    '`part1()` and `part2()`',
    elixir(`  @input File.read!("2019/input.txt")
  def needed(masses), do: total(masses, &fuel/1)
  def part1, do: @input |> masses() |> needed()
  def part2, do: @input |> masses() |> total(&all/1)`),
  ],
  [
    'Haskell',
    '`part1(parse(text))` and `part2(lines)`',
    haskell(`newtype Rocket = Rocket [Int]
parse :: String -> Rocket
parse = Rocket . map read . lines
total :: Num a => (b -> a) -> [b] -> a
total f = sum . map f
part1 :: Rocket
      -> Int
part1 (Rocket masses) = total fuel masses
part2 :: [String] -> Maybe String
part2 = Just . show . total (whole . read)`),
  ],
  [
    'Kotlin',
    '`partOne(lines)` and `partTwo(lines)`',
    {
      '2019/Day01.kt': `package days
data class Module(val mass: Int)
object Day01 : Day(1) {
  override fun partOne(lines: List<String>) = lines.sumOf { fuel(it.toInt()) }
  fun partTwo(lines: List<String>) = lines.sumOf { generateSequence(fuel(it.toInt()), ::fuel).takeWhile { it > 0 }.sum() }
}`,
      'Day.kt': `package days
abstract class Day(val number: Int) { abstract fun partOne(lines: List<String>): Any; fun fuel(mass: Int) = mass / 3 - 2 }`,
    },
  ],
])('a right day in %s is called as %s', async (_, calls, files) => {
  const report = await reportOn(files);
  expect(report).toContain(`Called ${calls}`);
  expect(report).toContain('agree on both parts');
});

test.each([
  [
    'Day01.cs:line 6',
    cSharp(`class Day01 {
  long Part1(long[] masses) => masses.Sum(Physics.Fuel);
  long Part2(long[] masses) => masses[masses.Length];
}`),
  ],
  [
    'day1.ex:4',
    elixir(`  def part1(masses), do: total(masses, &fuel/1)
  def part2(masses), do: div(hd(masses), total([], &all/1))`),
  ],
])('a function that crashes is shown with its own line, %s, and none of the caller', async (place, files) => {
  const report = await reportOn(files);
  expect(report).toContain(place);
  expect(report).toContain('They disagree on 1 line');
  expect(report).not.toContain('AdventkitCaller');
});

test('a day that does not compile is told the error', async () => {
  expect(await reportOn(cSharp('class Day01 { long Part1(long[] masses) => masses.Total(); }'))).toMatch(
    /its functions could not be called, since the build[^]*Day01.cs.*Total/,
  );
});

test('a day is not called if a class that it names may use the network', async () => {
  const files = cSharp('class Day01 : Puzzle { long Part1(long[] masses) => masses.Sum(Physics.Fuel); }', {
    'Puzzle.cs': 'namespace Advent;\nclass Puzzle { HttpClient client; }',
  });
  expect(await reportOn(files)).toContain('Puzzle.cs has the word "HttpClient"');
});

test('an Elixir day is not called if a script that it loads may use the network', async () => {
  const report = await reportOn({
    '2019/day1.exs':
      'Code.require_file("site.exs", __DIR__)\ndefmodule Day1, do: def(part1, do: Site.input())',
    '2019/site.exs': 'defmodule Site, do: def(input, do: :download)',
  });
  expect(report).toContain('site.exs has the word "download"');
});
