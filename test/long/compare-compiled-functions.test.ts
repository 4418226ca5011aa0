// How `aoc compare` calls a Java, Go or Rust day that has no `main`.
import { readdirSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { box } from '../support/rocket-program.js';

const java = (members: string) => `package rocket;
import java.util.*;
public class Day1 {
  static long fuel(long mass) { return mass / 3 - 2; }
  static long all(long mass) { return fuel(mass) > 0 ? fuel(mass) + all(fuel(mass)) : 0; }
  static long sum(List<String> lines, boolean isWhole) {
    return lines.stream().mapToLong(Long::parseLong).map(mass -> isWhole ? all(mass) : fuel(mass)).sum();
  }
  ${members}
}`;
const go = (functions: string, imports = '') => `package day1
${imports}
func fuel(mass int) int { return mass/3 - 2 }
func all(mass int) int { if fuel(mass) <= 0 { return 0 }; return fuel(mass) + all(fuel(mass)) }
func sum(masses []int, of func(int) int) (total int) { for _, mass := range masses { total += of(mass) }; return }
${functions}`;

const rust = (functions: string) => `
fn fuel(mass: i64) -> i64 { mass / 3 - 2 }
fn all(mass: i64) -> i64 { if fuel(mass) > 0 { fuel(mass) + all(fuel(mass)) } else { 0 } }
${functions}`;

// Go would otherwise compile its own library again in each test's home folder, and rustup would find no Rust there.
beforeEach(() => {
  box.env.GOCACHE = join(tmpdir(), 'adventkit-go-cache');
  box.env.RUSTUP_HOME = process.env.RUSTUP_HOME ?? join(homedir(), '.rustup');
});

async function reportOn(source: string) {
  const path = source.startsWith('package day1') ? '2019/day1/day1.go' : '2019/rocket/Day1.java';
  box.write(path, source);
  const { stdout, stderr, status } = await box.aoc(['compare', '2019/1', path]);
  return { status, report: stdout + stderr };
}

test.each([
  [
    '`part1(lines)` and `part2(text)`',
    java(`long part1(List<String> lines) { return sum(lines, false); }
    private static String part2(String text) { return "" + sum(Arrays.asList(text.split("\\n")), true); }`),
  ],
  [
    '`Day1(lines).partOne()` and `Day1(lines).partTwo()`',
    java(`final List<String> lines; Day1(String[] lines) { this.lines = Arrays.asList(lines); }
    long partOne() { return sum(lines, false); } Optional<Long> partTwo() { return Optional.of(sum(lines, true)); }`),
  ],
  [
    '`solve(rawText)` once for each part',
    java(`long solve(boolean part1, Scanner in) {
      List<String> lines = new ArrayList<>(); in.forEachRemaining(lines::add); return sum(lines, !part1); }`),
  ],
  [
    '`partA(lines)` and `partB(lines)`',
    java(`Day1(boolean isVerbose) { if (isVerbose) throw new Error(); }
    long partA(List<String> lines) { return sum(lines, false); } long partB(List<String> lines) { return sum(lines, true); }`),
  ],
  [
    '`part1()` and `part2()`',
    java(`List<String> read() throws Exception { return java.nio.file.Files.readAllLines(java.nio.file.Paths.get("2019/input.txt")); }
    void part1() throws Exception { System.out.println(sum(read(), false)); }
    void part2() throws Exception { System.out.println(sum(read(), true)); }`),
  ],
  [
    '`Part1(numbers)` and `part2(numbers)`',
    go(`func Part1(masses []int) int { return sum(masses, fuel) }
func part2(masses []int) (int, error) { return sum(masses, all), nil }`),
  ],
  [
    '`Part1(parse(numbers))` and `Part2(parse(numbers))`',
    go(`func parse(masses []int) (int, []int) { return masses[0], masses[1:] }
func Part1(first int, rest []int) int { return fuel(first) + sum(rest, fuel) }
func Part2(first int, rest []int) int { return all(first) + sum(rest, all) }`),
  ],
  [
    '`Day().Solve(parse(rawText))` once for each part',
    go(
      `type Day struct{}
type Rocket struct{ masses []int }
func parse(in io.Reader) (rocket Rocket) {
  for mass := 0; ; rocket.masses = append(rocket.masses, mass) { if _, err := fmt.Fscan(in, &mass); err != nil { return } }
}
func (Day) Solve(rocket Rocket, part2 bool) int { if part2 { return sum(rocket.masses, all) }; return sum(rocket.masses, fuel) }`,
      'import ("fmt"; "io")',
    ),
  ],
])('a right day is called as %s', async (calls, source) => {
  const { status, report } = await reportOn(source);
  expect(report).toContain(`Called ${calls}`);
  expect(status).toBe(0);
});

test('a wrong Go function gets a witness, and nothing is written beside it', async () => {
  box.write('2019/day1/day1_test.go', 'package day1\nimport "example.com/not/installed"');
  const { status, report } = await reportOn(
    go(`func Part1(masses []int) int { return sum(masses, fuel) }
func Part2(masses []int) int { return sum(masses[:min(len(masses), 3)], all) }`),
  );
  expect(report).toContain('disagree on part 2');
  expect(report).toContain('They disagree on 4 lines');
  expect(status).toBe(1);
  expect(readdirSync(join(box.root, '2019/day1'))).toEqual(['day1.go', 'day1_test.go']);
});

test('a Java method that crashes is shown with its own line, and none of the caller', async () => {
  const { report } = await reportOn(
    java(`long part1(List<String> lines) { return sum(lines, false); }
    long part2(List<String> lines) { return sum(lines, true) + lines.get(lines.size()).length(); }`),
  );
  expect(report).toContain('IndexOutOfBoundsException');
  expect(report).toContain('Day1.java:10');
  expect(report).not.toContain('AdventkitCaller');
});

test('a day whose functions all need more than the input is told what it lacks', async () => {
  const { report } = await reportOn(go('func Part1(masses []int, names []string) int { return 0 }'));
  expect(report).toContain('has no `main`');
});

test('a Go program from before modules finds the packages of its repository', async () => {
  box.write('rocket/fuel.go', 'package rocket\nfunc Fuel(mass int) int { return mass/3 - 2 }');
  box.write(
    '2019/day1.go',
    `package main
import ("fmt"; "example.com/me/advent/rocket")
func main() {
  total, mass := 0, 0
  for { if _, err := fmt.Scan(&mass); err != nil { break }; total += rocket.Fuel(mass) }
  fmt.Println("Part 1:", total)
}`,
  );
  expect((await box.aoc('compare 2019 1 2019/day1.go')).stdout).toContain('agree on part 1');
});

test('a lone Rust file is called with the types that its functions ask for', async () => {
  box.write(
    '2019/day1.rs',
    rust(`pub fn part_one(input: &str) -> Option<i64> { Some(input.lines().map(|line| fuel(line.parse().unwrap())).sum()) }
fn part_two(masses: &[i64]) -> impl std::fmt::Display { masses.iter().map(|mass| all(*mass)).sum::<i64>() }`),
  );
  expect((await box.aoc('compare 2019 1 2019/day1.rs')).stdout).toMatch(
    /Called `part_one\(text\)` and `part_two\(numbers\)`[^]*agree on both parts/,
  );
});

test('a private module of a Rust library is called, and its crate stays as it is', async () => {
  const manifest = (name: string) => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2018"\n`;
  box.write('rust/Cargo.toml', `${manifest('advent')}[dependencies]\nunits = { path = "../units" }`);
  box.write('units/Cargo.toml', manifest('units'));
  box.write('units/src/lib.rs', 'pub struct Mass(pub i64);');
  box.write('rust/src/lib.rs', 'mod year2019;\nuse units::Mass;\n');
  box.write('rust/src/year2019/mod.rs', 'mod day01;\n');
  box.write(
    'rust/src/year2019/day01.rs',
    rust(`use crate::Mass;
fn parse(input: &str) -> Result<Vec<Mass>, std::num::ParseIntError> { input.lines().map(|line| line.parse().map(Mass)).collect() }
fn solve(masses: &[Mass], part2: bool) -> i64 {
    masses.iter().map(|mass| if part2 { all(mass.0.min(99999)) } else { fuel(mass.0) }).sum()
}`),
  );
  const before = readdirSync(box.root, { recursive: true });
  const { stdout } = await box.aoc('compare 2019 1 rust/src/year2019/day01.rs');
  expect(stdout).toMatch(
    /Called `solve\(parse\(text\)\)` once for each part[^]*disagree on part 2[^]*on 1 line/,
  );
  expect(readdirSync(box.root, { recursive: true })).toEqual(before);
  expect(box.read('rust/src/year2019/mod.rs')).toBe('mod day01;\n');
});

test('the methods of a Rust type with no fields are called, through its trait', async () => {
  box.write('Cargo.toml', '[package]\nname = "advent"\nversion = "0.1.0"\nedition = "2021"\n');
  box.write(
    'src/main.rs',
    `mod day01;
trait Puzzle { type Data; fn parse(text: String) -> Self::Data; fn part1(&self, data: &Self::Data) -> i64; }
fn main() { panic!("This is set to another day.") }`,
  );
  box.write(
    'src/day01.rs',
    rust(`pub struct Rocket;
impl crate::Puzzle for Rocket {
    type Data = Vec<i64>;
    fn parse(text: String) -> Self::Data { text.lines().map(|line| line.parse().unwrap()).collect() }
    fn part1(&self, data: &Self::Data) -> i64 { data.iter().map(|mass| fuel(*mass)).sum() }
}`),
  );
  expect((await box.aoc('compare 2019 1 src/day01.rs')).stdout).toMatch(
    /Called `Rocket\(\).part1\(Rocket.parse\(text\)\)`[^]*agree on part 1/,
  );
});

test('only the packages that a Go day imports can keep it from being called', async () => {
  box.write('go.mod', 'module advent\ngo 1.21');
  box.write('site/fmt.go', 'package site\nfunc download() {}\nconst Year = 2019');
  const day = (imports: string, year: string) =>
    go(`var _ = ${year}\nfunc Part1(masses []int) int { return sum(masses, fuel) }`, imports);
  expect((await reportOn(day('import "fmt"', 'fmt.Sprint(2019)'))).report).toContain('agree on part 1');
  expect((await reportOn(day('import "advent/site"', 'site.Year'))).report).toContain(
    'has the word "download"',
  );
});
