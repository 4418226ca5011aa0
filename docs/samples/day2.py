# 2024/2, with a bug: it never tries the report without its first level.
def is_safe(levels):
    steps = {b - a for a, b in zip(levels, levels[1:])}
    return steps <= {1, 2, 3} or steps <= {-1, -2, -3}


def is_nearly_safe(levels):
    return is_safe(levels) or any(is_safe(levels[:i] + levels[i + 1 :]) for i in range(1, len(levels)))


reports = [[int(word) for word in line.split()] for line in open("input.txt")]
print("Part 1:", sum(map(is_safe, reports)))
print("Part 2:", sum(map(is_nearly_safe, reports)))
