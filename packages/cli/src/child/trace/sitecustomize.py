"""Reports the calls and variables of a user's Python program, as protocol.ts describes.

Python runs a file of this name at start-up if its folder is on PYTHONPATH. It works on Python 2 and 3.
"""
import atexit
import itertools
import json
import os
import signal
import sys
import threading

from adventkit_written import shown, variables_in

FOLDER = os.environ.pop('ADVENTKIT_TRACE', None)
ANSWER = os.environ.pop('ADVENTKIT_TRACE_ANSWER', '')
SECONDS = os.environ.pop('ADVENTKIT_TRACE_SECONDS', '')
MARK = '\x1eadventkit-trace '
MOST_CALLS = 200
MOST_LINES = 50000
MOST_CHANGES = 14
SHORT = 24
NOT_A_CLASS_BODY = 1  # This is inspect.CO_OPTIMIZED, whose module is slow to load.

scopes = {}
order = itertools.count()
lines = itertools.count()


def scope_of(frame):
    """None for code that is not the user's, and for a comprehension or a lambda."""
    code = frame.f_code
    if code not in scopes:
        path = os.path.abspath(code.co_filename)
        is_own = path.startswith(FOLDER + os.sep) and 'site-packages' not in path and os.path.isfile(path)
        is_top = code.co_name == '<module>' and frame.f_globals.get('__name__') == '__main__'
        is_function = code.co_flags & NOT_A_CLASS_BODY and not code.co_name.startswith('<')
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
    # Only a function that runs once or twice can hold the whole answer.
    tallies = scope['tallies'] = {}
    last = {'line': frame.f_lineno, 'is_followed': scope['count'] <= 2}

    def on_step(frame, event, result):
        if last['is_followed']:
            note_changes(tallies, frame.f_locals, last['line'])
            last.update(line=frame.f_lineno, is_followed=next(lines) < MOST_LINES)
        elif hasattr(frame, 'f_trace_lines'):
            frame.f_trace_lines = False
        if event == 'return' and scope['name']:
            scope['calls'].append({'args': args} if result is None else {'args': args, 'result': shown(result)})
        return on_step

    return on_step


def note_changes(tallies, values, line):
    """Notes each whole number that the line which has just run has changed."""
    for name, value in list(values.items()):
        if type(value) is not int:
            continue
        tally = tallies.setdefault(name, {'name': name, 'count': 0, 'changes': [], 'value': value})
        if value == tally['value']:
            continue
        tally.update(value=value, count=tally['count'] + 1)
        if tally['count'] <= MOST_CHANGES:
            variables = [each for each in variables_in(values) if len(each[1]) <= SHORT and '\n' not in each[1]]
            tally['changes'].append({'line': line, 'value': shown(value), 'variables': variables})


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
        scope['variables'] = variables_in(values, may_crop=True)
        scope['tallies'] = [tally for tally in scope['tallies'].values() if shown(tally.pop('value')) == ANSWER]
    sys.__stderr__.write('\n' + MARK + json.dumps(own) + '\n')


def stop(_, frame):
    """Reports where the program is, and ends it in a way that it cannot catch."""
    while frame:
        if scope_of(frame) and 'stoppedAt' not in scope_of(frame):
            scope_of(frame).update(frame=frame, stoppedAt=frame.f_lineno or 0)
        frame = frame.f_back
    report()
    sys.__stderr__.flush()
    os._exit(1)


def stop_after(seconds):
    """The handler of a signal runs between two of the program's steps, so no value changes while it is written."""
    interrupt = __import__('thread' if sys.version_info[0] == 2 else '_thread').interrupt_main
    signal.signal(signal.SIGINT, stop)
    timer = threading.Timer(seconds, interrupt)
    timer.daemon = True
    timer.start()


if FOLDER:
    FOLDER = os.path.realpath(FOLDER)
    if SECONDS:
        stop_after(float(SECONDS))
    atexit.register(report)
    sys.settrace(on_call)
