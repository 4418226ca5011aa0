depths = [int(line) for line in open("data/2021-01.txt")]
for gap in (1, 3):
    print(sum(b > a for a, b in zip(depths, depths[gap:])))
