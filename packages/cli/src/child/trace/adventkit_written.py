"""Writes the values of a user's Python program briefly, for the tracer."""
import types

MOST_ITEMS = 40
LONGEST = 400
GRID = {'rows': 24, 'columns': 60}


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
        value = (value[:MOST_ITEMS + 1] if getattr(value, 'ndim', 0) > 1 else value).tolist()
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


def drawn(value, may_crop):
    """The rows of a grid of short cells, or None. Of a large grid, it draws the part that is not all one value."""
    if getattr(value, 'ndim', 0) == 2 and (may_crop or len(value) <= GRID['rows']):
        value = value.tolist()
    if not isinstance(value, list) or len(value) < 3:
        return None
    if not all(isinstance(row, (list, str)) and 2 < len(row) == len(value[0]) for row in value):
        return None
    heading = []
    if may_crop and not fits(value):
        heading, value = cropped(value)
    if not fits(value) or not all(isinstance(cell, (str, int, float)) for row in value for cell in row):
        return None
    cells = [[cell if isinstance(cell, str) else '%g' % cell for cell in row] for row in value]
    width = max(len(cell) for row in cells for cell in row)
    gap = ' ' if width > 1 else ''
    return '\n'.join(heading + [gap.join(cell.rjust(width) for cell in row) for row in cells]) if width <= 4 else None


def fits(rows):
    return 0 < len(rows) <= GRID['rows'] and len(rows[0]) <= GRID['columns']


def cropped(rows):
    blank = rows[-1][-1]
    ys = [y for y, row in enumerate(rows) if row.count(blank) < len(row)]
    if not ys or ys[-1] - ys[0] >= GRID['rows']:
        return [], rows
    xs = [x for y in ys for x, cell in enumerate(rows[y]) if cell != blank]
    heading = '(from [%d][%d]; all else is %r)' % (ys[0], min(xs), blank)
    return [heading], [row[min(xs):max(xs) + 1] for row in rows[ys[0]:ys[-1] + 1]]


def shown(value, may_crop=False):
    try:
        return drawn(value, may_crop) or written(value)
    except Exception:  # A class's own __repr__ may fail, as it does on an object that is half made.
        return '?'


def variables_in(values, names=None, may_crop=False):
    names = [name for name in values if not name.startswith('_')] if names is None else names
    return [[name, shown(values[name], may_crop)] for name in names if name in values and is_data(values[name])]
