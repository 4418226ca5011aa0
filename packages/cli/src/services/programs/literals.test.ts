import { literalsIn, pairsIn } from './literals.js';

const literal = (text: string, input: string, file = 'day.py') =>
  literalsIn({ root: '', file, text }).find((each) => each.text === input);

test.each([
  ['x = """\n12\n34\n""".split()', '12\n34', '5\n6', 'x = """\n5\n6\n""".split()'],
  ["x = '''\\\n12\n34'''", '12\n34', '5\n6', "x = '''\\\n5\n6'''"],
  ['x = "12\\n34"', '12\n34', '5\n"\\', 'x = "5\\n\\"\\\\"'],
  ['x = `12\r\n34`;', '12\n34', '${a}\n`', 'x = `\\${a}\n\\``;'],
  ['x = r"""/-\\\n\\-/"""', '/-\\\n\\-/', '\\\n/', 'x = r"""\\\n/"""'],
  ['x = [12, 34,\n]', '12\n34', '5\n06', '\nx = [5, 6]'],
  ['x = [1,0,99]', '1,0,99', '2,99', 'x = [2, 99]'],
  [`x = ['a, b', "c"]`, 'a, b\nc', 'd\ne', 'x = ["d", "e"]'],
  [String.raw`x = ['/-\\', '\-/']`, '/-\\\n\\-/', '\\\n/', String.raw`x = ["\\", "/"]`],
  ['f(`1\n2`, `1\n2`)', '1\n2', '3', '\nf(`3`, `3`)'],
  ['one(1234); two(1234)', '1234', '56', 'one(56); two(56)'],
  ['DATA.read\n__END__\n12\n34\n', '12\n34', '5\n6', 'DATA.read\n__END__\n5\n6\n'],
  ['x = <<~TEXT.lines\n12\n34\nTEXT\n', '12\n34', '5\n6', 'x = <<~TEXT.lines\n5\n6\nTEXT\n'],
  ['x = "1\\t2\\r\\n3\\r\\n"', '1\t2\n3', '4\n5', 'x = "4\\r\\n5\\r\\n"'],
  ['x = "12\\n" +\n  "34\\n"\n  + "56";', '12\n34\n56', '7\n8', '\n\nx = "7\\n8";'],
  ["x = ('12,'\n  '34')", '12,34', '5,6', "\nx = ('5,6')"],
  ['auto x = R"(12\n34)";', '12\n34', '5\n6', 'auto x = R"(5\n6)";'],
])('%j takes another input', (source, own, other, changed) => {
  expect(literal(source, own)!.sourceWith(`${other}\n`)).toBe(changed);
});

test.each([
  ['start = 939\nbuses = "7,x,13"', '939\n7,x,13', '120\n5,x,3', 'start = 120\nbuses = "5,x,3"'],
  ['a = `x > y\ny > z`;\n\nb = "xyz";', 'xyz\n\nx > y\ny > z', 'ab\n\na\nb', 'a = `a\nb`;\n\nb = "ab";'],
  ['a = `x > y\ny > z`;\n\nb = "xyz";', 'x > y\ny > z\n\nxyz', 'a\nb\n\nab', 'a = `a\nb`;\n\nb = "ab";'],
])('the two values of %j make %j', (text, own, other, changed) => {
  const pair = pairsIn({ root: '', file: 'day.js', text }).find((each) => each.text === own)!;
  expect(pair.sourceWith(`${other}\n`)).toBe(changed);
});

test('values with code between them make no pair', () => {
  expect(pairsIn({ root: '', file: 'day.js', text: 'a = 123\nrun()\nb = 456' })).toEqual([]);
});

test('the lines below a shorter input keep their numbers', () => {
  const found = literal('import os\nx = \\\n"""1\n2\n3"""\nfail()', '1\n2\n3')!;
  expect([found.line, found.sourceWith('7')]).toEqual([3, 'import os\n\n\nx = \\\n"""7"""\nfail()']);
});

test('a string with an escape that languages read differently is left out', () => {
  expect(literalsIn({ root: '', file: 'day.py', text: 'x = "ab\\-cd"' })).toEqual([]);
});
