// Right programs as people write them, with their ordinary assumptions. The mistakes are in each day's mistakes.ts.
const PRELUDE = String.raw`const text = require('fs').readFileSync(process.argv[2], 'utf8').trimEnd();
const lines = text.split('\n'), blocks = text.split('\n\n').map((block) => block.split('\n'));
const ints = (s) => (s.match(/-?\d+/g) ?? []).map(Number), nats = (s) => s.match(/\d+/g).map(Number);
const sum = (list) => list.reduce((a, b) => a + b, 0), up = (a, b) => a - b;
const cells = lines.flatMap((row, y) => [...row].map((c, x) => [x, y, c])), STEPS = [[0, -1], [1, 0], [0, 1], [-1, 0]];
const say = (...answers) => answers.forEach((answer, i) => console.log('Part ' + (i + 1) + ': ' + answer));
`;

const program = (code: TemplateStringsArray) => PRELUDE + String.raw(code);

export const PROGRAMS = {
  '2015-02': program`
    const boxes = lines.map((l) => nats(l).sort(up));
    say(sum(boxes.map(([a, b, c]) => 3 * a * b + 2 * b * c + 2 * a * c)), sum(boxes.map(([a, b, c]) => 2 * (a + b) + a * b * c)));`,
  '2016-01': program`
    let x = 0, y = 0, d = 0, twice; const seen = new Set(['0,0']);
    const visit = (n) => { x += n * STEPS[d][0], y += n * STEPS[d][1];
      if (seen.has(x + ',' + y)) twice ??= Math.abs(x) + Math.abs(y); seen.add(x + ',' + y); };
    for (const step of text.split(', ')) { d = (d + (step[0] === 'R' ? 1 : 3)) % 4; for (let n = +step.slice(1); n--; ) visit(1); }
    say(Math.abs(x) + Math.abs(y), twice ?? 0);`,
  '2016-07': program`
    const abba = (s) => /(.)(?!\1)(.)\2\1/.test(s), side = (l, n) => l.split(/[[\]]/).filter((_, i) => i % 2 === n);
    say(lines.filter((l) => side(l, 0).some(abba) && !side(l, 1).some(abba)).length);`,
  '2017-08': program`
    const r = {}; let high = 0;
    for (const [a, op, n, , b, test, m] of lines.map((l) => l.split(' '))) { r[a] ??= 0, r[b] ??= 0;
      if (eval(r[b] + ' ' + test + ' ' + m)) high = Math.max(high, (r[a] += op === 'inc' ? +n : -n)); }
    say(Math.max(...Object.values(r)), high);`,
  '2017-12': program`
    const pipes = lines.map((l) => nats(l).slice(1)), seen = new Set();
    const group = (start) => { const queue = [start], before = seen.size; seen.add(start);
      for (const n of queue) for (const m of pipes[n]) if (!seen.has(m)) seen.add(m), queue.push(m);
      return seen.size - before; };
    const sizes = pipes.flatMap((_, n) => (seen.has(n) ? [] : group(n)));
    say(sizes[0], sizes.length);`,
  '2018-05': program`
    const react = (s) => { const stack = [];
      for (const c of s) { const top = stack.at(-1); c !== top && c.toLowerCase() === top?.toLowerCase() ? stack.pop() : stack.push(c); }
      return stack.length; };
    say(react(text), Math.min(...[...'abcdefghijklmnopqrstuvwxyz'].map((c) => react(text.replace(new RegExp(c, 'gi'), '')))));`,
  '2019-01': program`
    const fuel = (m) => Math.floor(m / 3) - 2, all = (m) => (fuel(m) > 0 ? fuel(m) + all(fuel(m)) : 0);
    say(sum(ints(text).map(fuel)), sum(ints(text).map(all)));`,
  '2020-02': program`
    const rows = lines.map((line) => line.split(/[- :]+/));
    say(rows.filter(([a, b, c, p]) => (n = p.split(c).length - 1) >= a && n <= b).length,
      rows.filter(([a, b, c, p]) => (p[a - 1] === c) !== (p[b - 1] === c)).length);`,
  '2020-04': program`
    const within = (a, b) => (v) => /^\d+$/.test(v) && v >= a && v <= b;
    const rules = { byr: within(1920, 2002), iyr: within(2010, 2020), eyr: within(2020, 2030),
      hgt: (v) => (v.endsWith('cm') ? within(150, 193) : v.endsWith('in') ? within(59, 76) : () => false)(v.slice(0, -2)),
      hcl: (v) => /^#[0-9a-f]{6}$/.test(v), ecl: (v) => /^(amb|blu|brn|gry|grn|hzl|oth)$/.test(v), pid: (v) => /^\d{9}$/.test(v) };
    const all = blocks.map((b) => Object.fromEntries(b.join(' ').split(' ').map((f) => f.split(':')))).filter((p) => Object.keys(rules).every((k) => k in p));
    say(all.length, all.filter((p) => Object.keys(rules).every((k) => rules[k](p[k]))).length);`,
  '2020-07': program`
    const bags = Object.fromEntries(lines.map((l) => [l.split(' bags')[0], [...l.matchAll(/(\d+) (\w+ \w+)/g)].map((m) => [+m[1], m[2]])]));
    const known = {}, holds = (b) => (known[b] ??= bags[b].some(([, c]) => c === 'shiny gold' || holds(c)));
    const inside = (b) => sum(bags[b].map(([n, c]) => n * (1 + inside(c))));
    say(Object.keys(bags).filter(holds).length, inside('shiny gold'));`,
  '2020-12': program`
    const sail = (wx, wy, second) => { let x = 0, y = 0;
      for (const l of lines) { const n = +l.slice(1), d = STEPS['NESW'.indexOf(l[0])];
        if (d && second) wx += d[0] * n, wy += d[1] * n; else if (d) x += d[0] * n, y += d[1] * n;
        else if (l[0] === 'F') x += wx * n, y += wy * n;
        else for (let i = 0; i < n / 90; i++) [wx, wy] = l[0] === 'R' ? [-wy, wx] : [wy, -wx]; }
      return Math.abs(x) + Math.abs(y); };
    say(sail(1, 0), sail(10, -1, true));`,
  '2021-05': program`
    const count = (diagonals) => { const seen = new Map();
      for (const [a, b, c, d] of lines.map(nats)) if (diagonals || a === c || b === d)
        for (let i = 0, n = Math.max(Math.abs(a - c), Math.abs(b - d)); i <= n; i++) {
          const k = (a + i * Math.sign(c - a)) * 1e4 + b + i * Math.sign(d - b); seen.set(k, (seen.get(k) ?? 0) + 1); }
      return [...seen.values()].filter((n) => n > 1).length; };
    say(count(false), count(true));`,
  '2021-07': program`
    const xs = ints(text), cost = (p, f) => sum(xs.map((x) => f(Math.abs(x - p))));
    const best = (f) => Math.min(...Array.from({ length: Math.max(...xs) + 1 }, (_, p) => cost(p, f)));
    say(best((d) => d), best((d) => (d * (d + 1)) / 2));`,
  '2021-09': program`
    const at = (x, y) => lines[y]?.[x] ?? 10, lows = cells.filter(([x, y, c]) => STEPS.every(([a, b]) => +at(x + a, y + b) > c));
    const seen = new Set(), fill = (x, y) => at(x, y) > 8 || seen.has(x + ',' + y) ? 0 : (seen.add(x + ',' + y), 1 + sum(STEPS.map(([a, b]) => fill(x + a, y + b))));
    const [p, q, r] = lows.map(([x, y]) => fill(x, y)).sort(up).reverse();
    say(sum(lows.map(([, , c]) => +c + 1)), p * q * r);`,
  '2021-12': program`
    const ways = {}; for (const [a, b] of lines.map((l) => l.split('-'))) (ways[a] ??= []).push(b), (ways[b] ??= []).push(a);
    const walk = (c, path, spare) => { const again = c === c.toLowerCase() && path.includes(c);
      return c === 'end' ? 1 : again && (!spare || c === 'start') ? 0 : sum(ways[c].map((n) => walk(n, [...path, c], spare && !again))); };
    say(walk('start', [], false), walk('start', [], true));`,
  '2022-04': program`
    const pairs = lines.map(nats);
    say(pairs.filter(([a, b, c, d]) => (a <= c && b >= d) || (c <= a && d >= b)).length, pairs.filter(([a, b, c, d]) => a <= d && c <= b).length);`,
  '2022-07': program`
    const sizes = {}, path = [];
    for (const [a, b, c] of lines.map((l) => l.split(' '))) {
      if (b === 'cd' && a === '$') c === '..' ? path.pop() : path.push(c);
      else if (+a) path.forEach((_, i) => { const k = path.slice(0, i + 1).join('/'); sizes[k] = (sizes[k] ?? 0) + +a; }); }
    const all = Object.values(sizes);
    say(sum(all.filter((n) => n <= 1e5)), Math.min(...all.filter((n) => n >= sizes['/'] - 4e7)));`,
  '2022-09': program`
    const rope = Array(10).fill([0, 0]), seen = rope.map(() => new Set());
    for (const l of lines) for (let n = +l.slice(2); n--; ) { const [a, b] = STEPS['URDL'.indexOf(l[0])];
      rope[0] = [rope[0][0] + a, rope[0][1] + b];
      for (let k = 1; k < 10; k++) { const [x, y] = rope[k], dx = rope[k - 1][0] - x, dy = rope[k - 1][1] - y;
        if (Math.max(Math.abs(dx), Math.abs(dy)) > 1) rope[k] = [x + Math.sign(dx), y + Math.sign(dy)];
        seen[k].add(rope[k].join()); } }
    say(seen[1].size, seen[9].size);`,
  '2022-12': program`
    const height = (c) => ({ S: 'a', E: 'z' }[c] ?? c).charCodeAt(0);
    const climb = (starts) => { const queue = cells.filter(([, , c]) => starts.includes(c)).map((p) => [...p, 0]), seen = new Set();
      for (const [x, y, c, d] of queue) { if (c === 'E') return d;
        for (const [a, b] of STEPS) { const n = lines[y + b]?.[x + a], k = x + a + ',' + (y + b);
          if (n && !seen.has(k) && height(n) - height(c) <= 1) seen.add(k), queue.push([x + a, y + b, n, d + 1]); } }
      return -1; };
    say(climb('S'), climb('Sa'));`,
  '2023-03': program`
    let total = 0; const gears = {};
    lines.forEach((row, y) => { for (const m of row.matchAll(/\d+/g)) { let isPart = false;
      for (let j = y - 1; j <= y + 1; j++) for (let i = m.index - 1; i <= m.index + m[0].length; i++) { const c = lines[j]?.[i] ?? '.';
        if (/[^\d.]/.test(c)) isPart = true; if (c === '*') (gears[[i, j]] ??= []).push(+m[0]); }
      if (isPart) total += +m[0]; } });
    say(total, sum(Object.values(gears).filter((g) => g.length === 2).map(([a, b]) => a * b)));`,
  '2023-05': program`
    const maps = blocks.slice(1).map((b) => b.slice(1).map(ints));
    const convert = (x, map) => { const hit = map.find(([, from, n]) => x >= from && x < from + n); return hit ? x - hit[1] + hit[0] : x; };
    say(Math.min(...ints(lines[0]).map((seed) => maps.reduce(convert, seed))));`,
  '2023-07': program`
    const play = (order, wild) => { const key = (hand) => { const rest = [...hand].filter((c) => c !== wild), jokers = 5 - rest.length;
        const counts = [...new Set(rest)].map((c) => rest.filter((d) => d === c).length).sort().reverse();
        return [...hand].reduce((n, c) => n * 13 + order.indexOf(c), 3 * ((counts[0] ?? 0) + jokers) + (counts[1] ?? 0)); };
      return sum(lines.map((l) => [key(l.slice(0, 5)), +l.slice(6)]).sort((a, b) => a[0] - b[0]).map(([, bid], i) => bid * (i + 1))); };
    say(play('23456789TJQKA'), play('J23456789TQKA', 'J'));`,
  '2023-09': program`
    const next = (row) => (row.every((n) => n === 0) ? 0 : row.at(-1) + next(row.slice(1).map((n, i) => n - row[i])));
    say(sum(lines.map(ints).map(next)), sum(lines.map((l) => next(ints(l).reverse()))));`,
  '2024-02': program`
    const safe = (r) => [1, -1].some((way) => r.slice(1).every((n, i) => [1, 2, 3].includes(way * (n - r[i]))));
    say(lines.map(ints).filter(safe).length, lines.map(ints).filter((r) => r.some((_, i) => safe(r.toSpliced(i, 1)))).length);`,
  '2024-03': program`
    const run = (heeds) => sum([text].map((t) => { let on = true, total = 0;
      for (const [m, a, b] of t.matchAll(/mul\((\d+),(\d+)\)|do\(\)|don't\(\)/g)) a ? (total += on || !heeds ? a * b : 0) : (on = m === 'do()');
      return total; }));
    say(run(false), run(true));`,
  '2024-06': program`
    const [sx, sy] = cells.find(([, , c]) => c === '^'), size = lines.length;
    const walk = (ox, oy) => { const seen = new Uint8Array(size * size), blocked = (x, y) => lines[y]?.[x] === '#' || (x === ox && y === oy);
      for (let x = sx, y = sy, d = 0; x >= 0 && y >= 0 && x < size && y < size; x += STEPS[d][0], y += STEPS[d][1]) {
        if (seen[y * size + x] & (1 << d)) return undefined; seen[y * size + x] |= 1 << d;
        while (blocked(x + STEPS[d][0], y + STEPS[d][1])) d = (d + 1) % 4; }
      return seen; };
    const first = walk(), path = cells.filter(([x, y]) => first[y * size + x]);
    say(path.length, path.filter(([x, y, c]) => c !== '^' && !walk(x, y)).length);`,
  '2024-07': program`
    const can = (t, xs, joins, n = xs[0], i = 1) => (i === xs.length ? n === t : n <= t &&
      [n + xs[i], n * xs[i], ...(joins ? [+('' + n + xs[i])] : [])].some((m) => can(t, xs, joins, m, i + 1)));
    say(...[false, true].map((joins) => sum(lines.map(ints).map(([t, ...xs]) => (can(t, xs, joins) ? t : 0)))));`,
  '2024-09': program`
    const files = [], gaps = []; let at = 0;
    [...text].forEach((n, i) => { (i % 2 ? gaps : files).push([at, +n]); at += +n; });
    for (const file of files.toReversed()) { const gap = gaps.find((g) => g[0] < file[0] && g[1] >= file[1]);
      if (gap) file[0] = gap[0], gap[0] += file[1], gap[1] -= file[1]; }
    console.log('part two = ' + sum(files.map(([start, n], id) => id * (n * start + (n * (n - 1)) / 2))));`,
  '2024-16': program`
    const [sx, sy] = cells.find(([, , c]) => c === 'S'), queue = [[0, sx, sy, 1]], seen = new Set();
    for (;;) { const [cost, x, y, d] = queue.sort((a, b) => b[0] - a[0]).pop(), k = [x, y, d].join();
      if (lines[y][x] === 'E') { say(cost); break; }
      if (lines[y][x] === '#' || seen.has(k)) continue; seen.add(k);
      queue.push([cost + 1, x + STEPS[d][0], y + STEPS[d][1], d], [cost + 1000, x, y, (d + 1) % 4], [cost + 1000, x, y, (d + 3) % 4]); }`,
  '2024-23': program`
    const links = {}; for (const [a, b] of lines.map((l) => l.split('-'))) (links[a] ??= []).push(b), (links[b] ??= []).push(a);
    say(Object.keys(links).flatMap((a) => links[a].flatMap((b) => links[b].filter((c) => a < b && b < c && links[a].includes(c) && [a, b, c].some((n) => n.startsWith('t'))))).length);`,
  '2025-01': program`
    let at = 50, stops = 0, passes = 0;
    for (const l of lines) { const n = +l.slice(1); passes += Math.floor(((l[0] === 'R' ? at : (100 - at) % 100) + n) / 100);
      at = (((at + (l[0] === 'R' ? n : -n)) % 100) + 100) % 100; stops += at === 0; }
    say(stops, passes);`,
  '2025-05': program`
    const ranges = blocks[0].map(nats).sort((a, b) => a[0] - b[0]); let end = -1, total = 0;
    for (const [a, b] of ranges) total += Math.max(0, b - Math.max(a - 1, end)), (end = Math.max(end, b));
    say(blocks[1].filter((id) => ranges.some(([a, b]) => a <= id && id <= b)).length, total);`,
};
