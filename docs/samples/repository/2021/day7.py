# It has a bug: in part 2, a move of n steps costs one step too few.
crabs = sorted(map(int, open("data/2021-07.txt").read().split(",")))
middle, mean = crabs[len(crabs) // 2], sum(crabs) // len(crabs)
print("Part 1:", sum(abs(crab - middle) for crab in crabs))
print("Part 2:", min(sum(sum(range(abs(crab - at))) for crab in crabs) for at in (mean, mean + 1)))
