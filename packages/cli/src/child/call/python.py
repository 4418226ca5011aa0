"""Calls the functions of a user's Python module, as protocol.ts describes. The module is given as a folder and a name."""
import contextlib
import importlib
import io
import re
import sys

COLLECTIONS = (list, tuple, set, dict)
MOST_VALUES = 3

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


def list_functions(module):
    import inspect  # It is slow to load, and the calls do without it.

    for name in re.findall(r'^def (\w+)', inspect.getsource(module), re.MULTILINE):
        if callable(getattr(module, name, None)):
            parameters = inspect.signature(getattr(module, name)).parameters.values()
            needed = [each for each in parameters if each.default is each.empty and '*' not in str(each)]
            print(name, len(needed), min(len(parameters), 1))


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
    result = getattr(module, name)(*args)
    if result is not None and (part or not is_data(result)):
        label = 'Part %s:%s' % (part, '\n' if '\n' in str(result) else ' ') if part else ''
        print(label + str(result))


day = load_quietly()
if not words:
    list_functions(day)
for each_word in words:
    call(day, each_word)
