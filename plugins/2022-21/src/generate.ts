import { scaled, type Random } from '@adventkit/core';
import { range } from '@adventkit/lib/collections';

/**
 * A tree with "humn" once, on the left of "root". For both parts' numbers, every value is positive and exact in a
 * double, and every division is exact. As in real inputs the chain is subtracted from a number once, after its last
 * division, so the answer is also the least that works when divisions round down. Large values are built
 * from small numbers, so only "humn" yells one of four digits. A few of the smallest trees have both sides multiplied, so
 * that part 1 needs more than 32 bits, as a real one does.
 */
export function generate(random: Random, scale: number): string {
  const isMagnified = scale < 0.01 && random.chance(0.25);
  const links = isMagnified ? 2 : scaled(68, Math.sqrt(scale), 5);
  const branch = scaled(7, Math.sqrt(scale), 0);
  const largest = scale < 0.05 ? 999 : 20;
  const names = new Set(['root', 'humn']);
  const newName = (): string => {
    const name = random.text(4);
    return names.size < names.add(name).size ? name : newName();
  };
  const lines: string[] = [];
  const monkey = (job: string | number, name: string = newName()): string => {
    lines.push(`${name}: ${job}`);
    return name;
  };
  const yelling = (value: number, operations: number = random.int(0, 2 * branch)): string => {
    if (operations === 0) {
      if (value <= largest) return monkey(value);
      const factor = random.int(largest >> 1, largest);
      const [quotient, rest] = [Math.floor(value / factor), value % factor];
      const product = monkey(`${yelling(quotient, 0)} * ${monkey(factor)}`);
      return rest === 0 ? product : monkey(`${product} + ${monkey(rest)}`);
    }
    const [left, operator, right] = split(random, value);
    const share = Math.floor(((operations - 1) * random.int(5, 9)) / 10);
    return monkey(`${yelling(left, share)} ${operator} ${yelling(right, operations - 1 - share)}`);
  };
  const eitherWay = (a: string, operator: string, b: string): string =>
    monkey(random.shuffle([a, b]).join(` ${operator} `));

  // The chain yells `low` in part 1, and `low + gap` in part 2.
  let low = random.int(100, 5000);
  const unit = 10 ** Math.min(Math.max(links - 4, isMagnified ? 2 : 1), 10);
  let gap = 60 * random.int(unit, 6 * unit);
  let chain = monkey(low, 'humn');
  for (let link = 0; link < links; link++) {
    const divisors = range(2, 13).filter((divisor) => gap % divisor === 0);
    if (link % 2 === 0) {
      // This makes the next division exact.
      const divisor = divisors.length > 0 ? random.pick(divisors) : 1;
      const next = divisor * random.int(Math.ceil(low / divisor / 2), Math.ceil((low + 900) / divisor));
      if (next > low) chain = eitherWay(chain, '+', yelling(next - low));
      if (next < low) chain = monkey(`${chain} - ${yelling(low - next)}`);
      low = next;
      continue;
    }
    const divisor = divisors.findLast((one) => low % one === 0);
    if (divisor && (link === 1 || gap > 1e12 || random.chance(0.4))) {
      chain = monkey(`${chain} / ${yelling(divisor)}`);
      [low, gap] = [low / divisor, gap / divisor];
    } else {
      const factor = random.int(2, 9);
      chain = eitherWay(chain, '*', yelling(factor));
      [low, gap] = [low * factor, gap * factor];
    }
  }
  const target = random.int(1, gap);
  const factors = isMagnified ? [random.int(900, 999), random.int(900, 999)] : [];
  const magnified = (name: string): string =>
    factors.reduce((product, factor) => eitherWay(product, '*', monkey(factor)), name);
  const left = magnified(monkey(`${yelling(low + gap + target)} - ${chain}`));
  monkey(`${left} + ${magnified(yelling(target))}`, 'root');
  return random.shuffle(lines).join('\n');
}

/** An operation on positive numbers that gives `value`. */
function split(random: Random, value: number): [number, string, number] {
  const small = random.int(2, 9);
  if (value > small && value % small === 0) return [value / small, '*', small];
  if (value < 100 && random.chance(0.4)) return [value * small, '/', small];
  if (value === 1 || random.chance(0.2)) return [value + small, '-', small];
  const part = random.int(1, Math.min(Math.floor(value / 2), 500));
  return [value - part, '+', part];
}
