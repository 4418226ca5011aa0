"""Calls the functions of a user's Python module, as protocol.ts describes. The module is given as a folder and a name."""
import contextlib
import importlib
import io
import os
import re
import sys

COLLECTIONS = (list, tuple, set, dict)
MOST_VALUES = 3
MOST_FOLDERS = 30
NAME = re.compile(r'(?:(\w+)(\(_?\))?\.)?(\w+)')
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
    'name': lambda: '../' * MOST_FOLDERS + os.path.abspath(path).lstrip('/'),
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
    names = [name for name in code.co_varnames[: code.co_argcount] if name not in ('self', 'cls')][:2] if code else ()
    return next(((index, name) for index, name in enumerate(names) if PART.match(name)), (None, None))


def needed_count(function):
    code = getattr(function, '__code__', None)
    return code.co_argcount - len(function.__defaults__ or ()) - hasattr(function, '__self__') if code else 1


def part_argument(name, part):
    is_first, is_second = PART.match(name).groups()
    return part == (1 if is_first else 2) if is_first or is_second else part


def list_functions(module):
    import inspect  # It is slow to load, and the calls do without it.

    def show(name, function, takes_input=None):
        _, picker = part_parameter(function)
        all_of_them = inspect.signature(takes_input or function).parameters.values()
        parameters = [each for each in all_of_them if each.name not in (picker, 'self')]
        needed = [each for each in parameters if each.default is each.empty and '*' not in str(each)]
        print(name, len(needed), min(len(parameters), 1), *(['part'] if picker else []))

    def show_method(owner, key):
        method = getattr(owner, key)
        parameters = list(inspect.signature(method).parameters)
        if parameters[:1] != ['self']:
            show('%s.%s' % (owner.__name__, key), method)
        elif len(parameters) > 1 or owner.__init__ is object.__init__:
            show('%s().%s' % (owner.__name__, key), method)
        else:
            show('%s(_).%s' % (owner.__name__, key), method, owner.__init__)

    for name in re.findall(r'^(?:def|class) (\w+)', inspect.getsource(module), re.MULTILINE):
        value = getattr(module, name, None)
        if inspect.isclass(value):
            for key in vars(value):
                if key[0] != '_' and inspect.isroutine(getattr(value, key, None)):
                    show_method(value, key)
        elif callable(value):
            show(name, value)


def is_data(result):
    if not isinstance(result, COLLECTIONS):
        return False
    values = result.values() if isinstance(result, dict) else result
    return len(values) > MOST_VALUES or any(isinstance(value, COLLECTIONS) for value in values)


def result_of(module, name, args, part=''):
    owner = module
    class_name, brackets, key = NAME.match(name).groups()
    if class_name:
        owner = getattr(module, class_name)
    if brackets == '(_)':
        owner, args = owner(*args), []
    elif brackets:
        owner = owner()
    function = getattr(owner, key)
    position, picker = part_parameter(function)
    if len(args) == 1 and isinstance(args[0], tuple) and needed_count(function) > 1 + bool(picker):
        args = list(args[0])
    if part and picker:
        args.insert(position, part_argument(picker, int(part)))
    return function(*args)


def call(module, word):
    part, name, form, parser, *further = word.split(':')
    args = [INPUTS[form]()] if form else []
    if parser:
        args = [result_of(module, parser, args)]
    args += [int(number) for numbers in further for number in numbers.split(',')]
    result = result_of(module, name, args, part)
    if result is not None and (part or not is_data(result)):
        label = 'Part %s:%s' % (part, '\n' if '\n' in str(result) else ' ') if part else ''
        print(label + str(result))


def show_error(kind, error, trace):
    """The traceback starts in the user's code."""
    while trace.tb_next and trace.tb_frame.f_code.co_filename == __file__:
        trace = trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


sys.excepthook = show_error
day = load_quietly()
if not words:
    list_functions(day)
for each_word in words:
    call(day, each_word)
