// `aoc compare` with no flags, on languages whose command needs more than the name of a tool.
import { readdirSync } from 'node:fs';
import { NO_PACKAGES, QUIET_DOTNET } from '../support/dotnet.js';
import { box } from '../support/rocket-program.js';

// Part 2 of each adds the last, negative amount of fuel too.
const C_SHARP = `var masses = File.ReadAllLines(Path.Combine("2019", "input" + ".txt")).Select(long.Parse).ToList();
long All(long mass) => mass > 0 ? mass / 3 - 2 + All(mass / 3 - 2) : 0;
Console.WriteLine(masses.Sum((mass) => mass / 3 - 2));
Console.WriteLine(masses.Sum(All));`;
const OLDER_PROJECT = `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
  <OutputType>Exe</OutputType><TargetFramework>net6.0</TargetFramework><ImplicitUsings>enable</ImplicitUsings>
</PropertyGroup></Project>`;

beforeEach(() => {
  Object.assign(box.env, QUIET_DOTNET);
});

test.each([
  ['C# alone', { '2019/day1.cs': C_SHARP, 'nuget.config': NO_PACKAGES }],
  [
    'C# as Visual Studio runs it, for an older .NET',
    {
      '2019/Program.cs': C_SHARP.replace(/Path.*?txt"\)/, '"../../../input.txt"'),
      '2019/Rocket.csproj': OLDER_PROJECT,
      'nuget.config': NO_PACKAGES,
    },
  ],
  [
    'Kotlin with a helper',
    {
      '2019/Day01.kt': `fun all(mass: Int): Int = if (mass > 0) mass / 3 - 2 + all(mass / 3 - 2) else 0
fun main() { println(masses().sumOf { it / 3 - 2 }); println(masses().sumOf(::all)) }`,
      'lib/Utils.kt': 'fun masses() = java.io.File("2019/input.txt").readLines().map { it.toInt() }',
    },
  ],
  [
    'PHP that warns',
    {
      '2019/day1.php': `<?php
function all($mass) { return $mass > 0 ? intdiv($mass, 3) - 2 + all(intdiv($mass, 3) - 2) : 0; }
foreach (file(__DIR__ . '/input.txt') as $mass) { $one += intdiv((int) $mass, 3) - 2; $two += all((int) $mass); }
echo $one, "\\n", $two, "\\n", $unset;`,
    },
  ],
])('%s gets a witness, and its repository stays as it was', async (_, files: Record<string, string>) => {
  for (const [name, text] of Object.entries(files)) box.write(name, text);
  const names = () => readdirSync(box.root, { recursive: true }).sort();
  const before = names();
  const { error, witness, shrink } = await box.json(`compare 2019 1 ${Object.keys(files)[0]}`);
  expect([error, witness, shrink?.suspect.at(-1).part]).toEqual([
    undefined,
    expect.stringMatching(/^\d+$/),
    2,
  ]);
  expect(names()).toEqual(before);
});
