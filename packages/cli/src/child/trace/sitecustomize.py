"""Reports the calls and variables of a user's Python program, as protocol.ts describes.

Python runs a file of this name at start-up if its folder is on PYTHONPATH. It works on Python 2 and 3.
"""
import atexit
import itertools
import json
import os
import sys
import types

FOLDER = os.environ.pop('ADVENTKIT_TRACE', None)
MARK = '\x1eadventkit-trace '
MOST_CALLS = 200
MOST_ITEMS = 40
LONGEST = 400
GRID = {'rows': 24, 'columns': 60}

scopes = {}
order = itertools.count()


def is_data(value):
    return not (callable(value) or isinstance(value, types.ModuleType) or hasattr(value, 'fileno'))


def written(value, depth=0):
    """A value as Python writes it, with an object's fields in place of its address."""
    def listed(items, write, brackets):
        texts = []
        for item in items:
            if depth > 3 or len(texts) == MOST_ITEMS or sum(map(len, texts)) > LONGEST:
                texts.append('... %d in all' % len(items))
                break
            texts.append(write(item))
        return brackets[0] + ', '.join(texts) + brackets[1]

    def inner(item):
        return written(item, depth + 1)

    if hasattr(value, 'tolist'):
        value = value.tolist()
    if isinstance(value, dict):
        return listed(value, lambda key: inner(key) + ': ' + inner(value[key]), '{}')
    if isinstance(value, (set, frozenset)):
        return listed(value, inner, '{}')
    if isinstance(value, (list, tuple)) or type(value).__name__ == 'deque':
        return listed(value, inner, '()' if isinstance(value, tuple) else '[]')
    text = repr(value)
    if not text.startswith('<') or ' at 0x' not in text:
        return text[:LONGEST]
    fields = [(name, field) for name, field in getattr(value, '__dict__', {}).items() if is_data(field)]
    kind = getattr(value, '__class__').__name__
    return kind + listed(fields, lambda field: field[0] + '=' + written(field[1], depth + 2), '()')


def drawn(value):
    """The rows of a small grid of short cells, or None for any other value."""
    rows = value.tolist() if hasattr(value, 'tolist') else value
    if not isinstance(rows, list) or not 2 < len(rows) <= GRID['rows']:
        return None
    if not all(isinstance(row, (list, str)) and 2 < len(row) == len(rows[0]) <= GRID['columns'] for row in rows):
        return None
    if not all(isinstance(cell, (str, int)) for row in rows for cell in row):
        return None
    cells = [[str(int(cell) if isinstance(cell, bool) else cell) for cell in row] for row in rows]
    width = max(len(cell) for row in cells for cell in row)
    if width > 4:
        return None
    return '\n'.join((' ' if width > 1 else '').join(cell.rjust(width) for cell in row).rstrip() for row in cells)


def shown(value):
    try:
        return drawn(value) or written(value)
    except Exception:  # A class's own __repr__ may fail, as it does on an object that is half made.
        return '?'


def variables_in(values, names):
    return [[name, shown(values[name])] for name in names if name in values and is_data(values[name])]


def scope_of(frame):
    """None for code that is not the user's, and for a comprehension or a lambda."""
    code = frame.f_code
    if code not in scopes:
        path = os.path.abspath(code.co_filename)
        is_own = path.startswith(FOLDER + os.sep) and 'site-packages' not in path and os.path.isfile(path)
        is_top = code.co_name == '<module>' and frame.f_globals.get('__name__') == '__main__'
        # The body of a class has no locals of its own kind.
        is_function = code.co_flags & 2 and not code.co_name.startswith('<')
        scope = {'name': '' if is_top else code.co_name, 'count': 0, 'calls': [], 'order': next(order)}
        scopes[code] = scope if is_own and (is_top or is_function) else None
    return scopes[code]


def on_call(frame, event, _):
    scope = scope_of(frame)
    if scope is None:
        return None
    scope['count'] += 1
    scope['frame'] = frame
    if scope['count'] > MOST_CALLS:
        return None
    code = frame.f_code
    args = variables_in(frame.f_locals, code.co_varnames[:code.co_argcount])

    def on_step(frame, event, result):
        if event == 'return':
            scope['calls'].append({'args': args} if result is None else {'args': args, 'result': shown(result)})
        return on_step

    if not scope['name']:
        return None
    if hasattr(frame, 'f_trace_lines'):
        frame.f_trace_lines = False
    return on_step


def report():
    sys.settrace(None)
    traceback, crashed = getattr(sys, 'last_traceback', None), None
    while traceback:
        if scope_of(traceback.tb_frame):
            crashed = traceback.tb_frame
        traceback = traceback.tb_next
    if crashed:
        scope_of(crashed).update(frame=crashed, hasCrashed=True)

    own = sorted(filter(None, scopes.values()), key=lambda scope: scope['order'])
    for scope in own:
        values = scope.pop('frame').f_locals
        scope['variables'] = variables_in(values, [name for name in values if not name.startswith('_')])
    sys.__stderr__.write('\n' + MARK + json.dumps(own) + '\n')


if FOLDER:
    FOLDER = os.path.realpath(FOLDER)
    atexit.register(report)
    sys.settrace(on_call)
