"""Calls the functions of a user's Python module, as protocol.ts describes. The module is given as a folder and a name."""
import contextlib
import importlib
import io
import re
import sys

COLLECTIONS = (list, tuple, set, dict)
MOST_VALUES = 3
PART = re.compile(r'(?:is_?)?part_?(?:(1|one)|(2|two)|n[ou]\w*)?$', re.IGNORECASE)

folder, module_name, path, *words = sys.argv[1:]


def raw():
    with open(path) as file:
        return file.read()


def text():
    return raw().rstrip('\n')


INPUTS = {
    'text': text,
    'lines': lambda: text().split('\n'),
    'path': lambda: path,
    'rawText': raw,
    'rawLines': lambda: raw().splitlines(keepends=True),
    'numbers': lambda: [int(number) for number in re.findall(r'-?\d+', text())],
    'grid': lambda: [list(line) for line in text().split('\n')],
}


def load_quietly():
    """What a module prints while it loads is not about the input that it is given here."""
    sys.path[0] = folder
    del sys.argv[1:]
    with contextlib.redirect_stdout(io.StringIO()):
        return importlib.import_module(module_name)


def part_parameter(function):
    """The position and the name of the parameter that picks the part, if there is one."""
    code = getattr(function, '__code__', None)
    names = code.co_varnames[: min(code.co_argcount, 2)] if code else ()
    return next(((index, name) for index, name in enumerate(names) if PART.match(name)), (None, None))


def part_argument(name, part):
    is_first, is_second = PART.match(name).groups()
    return part == (1 if is_first else 2) if is_first or is_second else part


def list_functions(module):
    import inspect  # It is slow to load, and the calls do without it.

    for name in re.findall(r'^def (\w+)', inspect.getsource(module), re.MULTILINE):
        if callable(getattr(module, name, None)):
            function = getattr(module, name)
            _, picker = part_parameter(function)
            parameters = [each for each in inspect.signature(function).parameters.values() if each.name != picker]
            needed = [each for each in parameters if each.default is each.empty and '*' not in str(each)]
            print(name, len(needed), min(len(parameters), 1), *(['part'] if picker else []))


def is_data(result):
    if not isinstance(result, COLLECTIONS):
        return False
    values = result.values() if isinstance(result, dict) else result
    return len(values) > MOST_VALUES or any(isinstance(value, COLLECTIONS) for value in values)


def call(module, word):
    part, name, form, parser = word.split(':')
    args = [INPUTS[form]()] if form else []
    if parser:
        args = [getattr(module, parser)(*args)]
    function = getattr(module, name)
    position, picker = part_parameter(function)
    if part and picker:
        args.insert(position, part_argument(picker, int(part)))
    result = function(*args)
    if result is not None and (part or not is_data(result)):
        label = 'Part %s:%s' % (part, '\n' if '\n' in str(result) else ' ') if part else ''
        print(label + str(result))


day = load_quietly()
if not words:
    list_functions(day)
for each_word in words:
    call(day, each_word)
